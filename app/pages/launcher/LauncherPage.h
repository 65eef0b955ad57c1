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
    /// This holds a GameRow for each game, with a ModeRow for each of its modes.
    Q_PROPERTY(dotcade::RowList* games READ games CONSTANT)
    Q_PROPERTY(dotcade::DailyChallenge* challenge READ challenge CONSTANT)
    /// Counts how many rounds the player can continue.
    Q_PROPERTY(int unfinished MEMBER m_unfinished NOTIFY unfinishedChanged)

public:
    LauncherPage(Navigator& navigator, RoundStarter& rounds, const GameCatalog& catalog,
                 const Environment& environment, const Settings& settings, ScoreService& scores,
                 Notices& notices);

    RowList* games() { return &m_games; }
    DailyChallenge* challenge() { return &m_challenge; }

    /// Continues the game's latest kept round, or else starts its last used mode.
    Q_INVOKABLE void playGame(dotcade::Game* game);
    /// Continues the round that is kept in this mode, or else starts one. An empty mode opens the levels.
    Q_INVOKABLE void playMode(dotcade::Game* game, const QString& mode);

    void load() override;
    void setCovered(bool covered) override { m_challenge.setCovered(covered); }

signals:
    void unfinishedChanged();

private:
    void show();
    /// Finds the latest round of ordinary play, in this mode if one is given. It may return null.
    const KeptRound* keptIn(const Game& game, const QString& mode = {}) const;

    const Environment& m_environment;
    const Settings& m_settings;
    ScoreService& m_scores;
    DailyChallenge m_challenge;
    AchievementsByGame m_earned;
    QList<KeptRound> m_kept;
    int m_unfinished = 0;
    ListsByGame<ModeRow> m_modes;
    RowListOf<GameRow> m_games;
};

} // namespace dotcade
