#pragma once

#include "AwardRows.h"
#include "Notices.h"
#include "launcher/CodePage.h"
#include "launcher/DailyChallenge.h"

namespace dotcade {

/// The launcher has a card for each game, with the player's bests and kept rounds, and the daily challenge.
/// It also opens a friend's code straight from the clipboard.
class LauncherPage : public dotcade::CodePage {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The navigator opens pages")
    /// This holds a GameRow for each game.
    Q_PROPERTY(dotcade::RowList* games READ games CONSTANT)
    Q_PROPERTY(dotcade::DailyChallenge* challenge READ challenge CONSTANT)

public:
    LauncherPage(Navigator& navigator, RoundStarter& rounds, const GameCatalog& catalog,
                 const Environment& environment, const Settings& settings, ScoreService& scores,
                 Notices& notices);

    RowList* games() { return &m_games; }
    DailyChallenge* challenge() { return &m_challenge; }

    /// Continues the game's latest kept round, or else starts what the player played last.
    Q_INVOKABLE void playGame(dotcade::Game* game);

    void load() override;
    void setCovered(bool covered) override { m_challenge.setCovered(covered); }

private:
    void show();
    /// Gives the mode that the player played last, or `TheLevels`.
    QString lastWayInto(const Game& game) const;
    GameRow cardOf(Game& game) const;
    /// Finds the latest round of ordinary play. It may return null.
    const KeptRound* keptIn(const Game& game) const;

    const Settings& m_settings;
    ScoreService& m_scores;
    DailyChallenge m_challenge;
    AchievementsByGame m_earned;
    QList<KeptRound> m_kept;
    RowListOf<GameRow> m_games;
};

} // namespace dotcade
