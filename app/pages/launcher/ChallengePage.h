#pragma once

#include "ListRows.h"
#include "Notices.h"
#include "launcher/DailyChallenge.h"
#include "round/RoundStarter.h"

namespace dotcade {

/// Describes one part of the day's challenge, with its button and a ScoreRow for each place in its table.
struct ChallengeRow {
    Q_GADGET
    Q_PROPERTY(dotcade::Game* game MEMBER game)
    Q_PROPERTY(dotcade::RowList* rows MEMBER rows)
    Q_PROPERTY(QString title MEMBER title)
    Q_PROPERTY(QString subtitle MEMBER subtitle)
    Q_PROPERTY(QString status MEMBER status)
    Q_PROPERTY(QString action MEMBER action)
    Q_PROPERTY(bool isOpen MEMBER isOpen)

public:
    Game* game = nullptr;
    RowList* rows = nullptr;
    QString title;
    QString subtitle;
    QString status;
    QString action;
    /// The player has yet to finish this part.
    bool isOpen = false;
    bool isLevel = false;

    bool operator==(const ChallengeRow&) const = default;
};

/// Today's round of each game, with its table.
class ChallengePage : public Page {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The navigator opens pages")
    Q_PROPERTY(dotcade::DailyChallenge* challenge READ challenge CONSTANT)
    /// This holds a ChallengeRow for each game and each level of the day.
    Q_PROPERTY(dotcade::RowList* games READ games CONSTANT)
    /// A ScoreRow for each of the day's results, once every attempt is used.
    Q_PROPERTY(dotcade::RowList* results READ results CONSTANT)

public:
    ChallengePage(RoundStarter& rounds, const GameCatalog& catalog, const Environment& environment,
                  const Settings& settings, ScoreService& scores, Notices& notices);

    DailyChallenge* challenge() { return &m_challenge; }
    RowList* games() { return &m_games; }
    RowList* results() { return &m_results; }

    /// Does what the card's button says. If the day has turned since, it shows the new day instead.
    Q_INVOKABLE void press(int card);
    void play(Game* game);
    void playLevel(Game* game);
    /// Puts the results on the clipboard as one line, which gives nothing of the boards away.
    Q_INVOKABLE void copyResults();
    Q_INVOKABLE void share();

    void load() override { m_challenge.load(); }
    void setCovered(bool covered) override { m_challenge.setCovered(covered); }

private:
    /// A game's level of the day is made only here, since that would slow the launcher down.
    struct DailyLevel {
        QDate date;
        /// The id is empty while the level is being made.
        QString id;
        int stars = 0;
        bool isKept = false;
        QList<StoredRound> top;
    };

    void loadLevel(Game& game);
    void show();
    ChallengeRow cardOf(Game& game);
    ChallengeRow levelCardOf(Game& game);
    QList<ScoreRow> rowsOf(const Game& game, const QList<StoredRound>& top) const;
    void showResults();

    RoundStarter& m_rounds;
    const GameCatalog& m_catalog;
    const Settings& m_settings;
    ScoreService& m_scores;
    Notices& m_notices;
    DailyChallenge m_challenge;
    QHash<const Game*, DailyLevel> m_levels;
    ListsByGame<ScoreRow> m_tables;
    ListsByGame<ScoreRow> m_levelTables;
    RowListOf<ScoreRow> m_results;
    RowListOf<ChallengeRow> m_games;
};

} // namespace dotcade
