#pragma once

#include "ListRows.h"
#include "Navigator.h"
#include "launcher/DailyChallenge.h"

namespace dotcade {

/// Today's round of each game, with its table, and the player's results on earlier days.
class ChallengePage : public Page {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The navigator opens pages")
    Q_PROPERTY(dotcade::DailyChallenge* challenge READ challenge CONSTANT)
    /// A GameRow for each game, with a ScoreRow for each place in today's table.
    Q_PROPERTY(dotcade::RowList* games READ games CONSTANT)
    /// ScoreRows.
    Q_PROPERTY(dotcade::RowList* earlier READ earlier CONSTANT)

public:
    ChallengePage(Navigator& navigator, const GameCatalog& catalog, const Environment& environment,
                  const Settings& settings, ScoreService& scores);

    DailyChallenge* challenge() { return &m_challenge; }
    RowList* games() { return &m_games; }
    RowList* earlier() { return &m_earlier; }

    /// Does what the game's button says. If the day has turned since, it shows the new day instead.
    Q_INVOKABLE void play(dotcade::Game* game);

    void load() override { m_challenge.load(); }
    void setCovered(bool covered) override { m_challenge.setResting(covered); }

private:
    void show();

    Navigator& m_navigator;
    const GameCatalog& m_catalog;
    DailyChallenge m_challenge;
    ListsByGame<ScoreRow> m_tables;
    RowListOf<GameRow> m_games;
    RowListOf<ScoreRow> m_earlier;
};

} // namespace dotcade
