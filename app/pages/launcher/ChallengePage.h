#pragma once

#include "ListRows.h"
#include "Navigator.h"
#include "Notices.h"
#include "launcher/DailyChallenge.h"

namespace dotcade {

/// Today's round of each game, with its table, and the player's results on earlier days.
class ChallengePage : public Page {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The navigator opens pages")
    Q_PROPERTY(dotcade::DailyChallenge* challenge READ challenge CONSTANT)
    /// A GameRow for each game and each level of the day, with a ScoreRow for each place in today's table.
    Q_PROPERTY(dotcade::RowList* games READ games CONSTANT)
    /// ScoreRows.
    Q_PROPERTY(dotcade::RowList* earlier READ earlier CONSTANT)
    /// A ScoreRow for each of the day's results, once every attempt is used.
    Q_PROPERTY(dotcade::RowList* results READ results CONSTANT)

public:
    ChallengePage(Navigator& navigator, const GameCatalog& catalog, const Environment& environment,
                  const Settings& settings, ScoreService& scores, Notices& notices);

    DailyChallenge* challenge() { return &m_challenge; }
    RowList* games() { return &m_games; }
    RowList* earlier() { return &m_earlier; }
    RowList* results() { return &m_results; }

    /// Does what the game's button says. If the day has turned since, it shows the new day instead.
    Q_INVOKABLE void play(dotcade::Game* game);
    Q_INVOKABLE void playLevel(dotcade::Game* game);
    /// Puts the results on the clipboard as one line, which gives nothing of the boards away.
    Q_INVOKABLE void copyResults();

    void load() override { m_challenge.load(); }
    void setCovered(bool covered) override { m_challenge.setCovered(covered); }

private:
    /// A game's level of the day. It is made only here, since that would slow the launcher down.
    struct DailyLevel {
        QDate date;
        /// Empty while it is being made.
        QString id;
        int stars = 0;
        bool isKept = false;
        QList<StoredRound> top;
    };

    void loadLevel(Game& game);
    void show();
    GameRow cardOf(Game& game);
    GameRow levelCardOf(Game& game);
    QList<ScoreRow> rowsOf(const Game& game, const QList<StoredRound>& top) const;
    void showResults();

    Navigator& m_navigator;
    const GameCatalog& m_catalog;
    const Settings& m_settings;
    ScoreService& m_scores;
    Notices& m_notices;
    DailyChallenge m_challenge;
    QHash<const Game*, DailyLevel> m_levels;
    ListsByGame<ScoreRow> m_tables;
    ListsByGame<ScoreRow> m_levelTables;
    RowListOf<ScoreRow> m_results;
    RowListOf<GameRow> m_games;
    RowListOf<ScoreRow> m_earlier;
};

} // namespace dotcade
