#pragma once

#include "CurrentPlayer.h"
#include "Environment.h"
#include "Language.h"
#include "Navigator.h"
#include "Notices.h"
#include "round/RoundStarter.h"

namespace dotcade {

/// The one place that wires things together. It owns what lives as long as the program, and builds each page
/// from the parts that this page uses. Only the window, the command line and tests know it.
class Arcade : public Navigator {
    Q_OBJECT

public:
    explicit Arcade(Environment environment);
    ~Arcade() override;

    Settings* settings() { return &m_settings; }
    const Language& language() const { return m_language; }
    GameCatalog* catalog() { return &m_catalog; }
    Notices* notices() { return &m_notices; }
    ScoreService& scores() { return m_scores; }
    CurrentPlayer* player() { return &m_player; }

    /// Every new round from now on plays this seed.
    void setChosenSeed(std::optional<Seed> seed) { m_environment.chosenSeed = seed; }

    RoundStarter* rounds() override { return &m_rounds; }
    void showLevels(Game* game) override;
    void showRivals(Game* game, const QString& mode) override;
    void showTurns(Game& game, const QString& mode, const QList<Player>& players) override;
    void showSideBySide(Game& game, const RoundRecord& own, const RoundRecord& rivals,
                        const QString& rivalName) override;
    void showResult(const QString& uid) override;
    void showResult(const SharedRound& shared) override;
    void showReplay(Game& game, const RoundRecord& record) override;
    void showReview(Game& game, const StoredRound& round) override;
    void showShare(Game& game, const StoredRound& round) override;
    void showChallenge() override;
    void showUnfinished() override;
    void showCodeForm() override;
    void showScores() override;
    void showTable(Game* game, const QString& mode) override;
    void showPlayers() override;
    void showSettings() override;
    void showData() override;
    void showHelp() override;

private:
    /// Calls `open` with the verified record, unless the player has moved on from `asker` by then.
    void verify(Page* asker, const Game& game, const QByteArray& record,
                const std::function<void(const VerifiedRecord&)>& open);
    void showResult(Game& game, const StoredRound& round, const VerifiedRecord& verified);

    Environment m_environment;
    Settings m_settings{m_environment.settingsFile};
    Language m_language{m_settings.language()};
    GameCatalog m_catalog;
    Notices m_notices;
    ScoreService m_scores{m_environment.scoresFolder, m_catalog.tables()};
    CurrentPlayer m_player{m_settings, m_scores};
    RoundStarter m_rounds{*this, m_catalog, m_environment, m_settings, m_player, m_scores, m_notices};
};

} // namespace dotcade
