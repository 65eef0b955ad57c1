#pragma once

#include "CurrentPlayer.h"
#include "Navigator.h"
#include "Notices.h"
#include "RoundKind.h"

namespace dotcade {

/// The one object that starts and continues rounds. It picks their kind, and opens a PlayPage for them.
/// Whatever it must first ask of the store or of a game is dropped if the player has moved to another page by
/// then.
class RoundStarter : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The navigator has one")

public:
    using Place = Navigator::Place;

    RoundStarter(Navigator& navigator, const GameCatalog& catalog, const Environment& environment,
                 Settings& settings, const CurrentPlayer& player, ScoreService& scores, Notices& notices);

    /// Continues the round that is kept in this mode or level, or else starts one. Every plain Play does
    /// this.
    void open(Game& game, const QString& mode, Place place = Navigator::OnTop);
    Q_INVOKABLE void open(dotcade::Game* game, const QString& mode) { open(*game, mode); }
    Q_INVOKABLE void continueRound(const QString& uid) { resume(uid, Navigator::OnTop); }

    /// These start a new round, and leave any kept one as it is.
    void start(Game& game, const QString& mode, Place place = Navigator::OnTop);
    void start(Game& game, const QString& mode, std::unique_ptr<RoundKind> kind,
               Place place = Navigator::OnTop);
    void playSeed(Game& game, const QString& mode, Seed seed);
    void raceBot(Game& game, const QString& mode, const QString& bot, Place place = Navigator::OnTop);
    /// Plays the seed of a finished round, with that round for a rival.
    void race(Game& game, const StoredRound& against, Rival::Kind kind, Place place = Navigator::OnTop);
    void makeLevel(Game& game, int difficulty, Place place = Navigator::OnTop);

    /// These two continue the level if it is kept.
    void openDailyLevel(Game& game, const QString& level, QDate day);
    void openLevelAfter(Game& game, const QString& solved);

private:
    /// Calls `startAfresh` unless a round is kept in this mode.
    void continueOr(Game& game, const QString& mode, Place place, const std::function<void()>& startAfresh);
    void resume(const QString& uid, Place place);
    void resume(Game& game, const KeptRound& kept, const VerifiedRecord& verified, Place place);
    std::unique_ptr<RoundKind> kindFor(const Game& game, const QString& mode, std::optional<Seed> seed,
                                       const Rival& rival = {}) const;
    std::unique_ptr<RoundKind> kindOf(const Game& game, const KeptRound& kept, Seed seed) const;
    /// Calls `use` with the verified record, or tells the player why it cannot be played.
    void verify(const Game& game, const QByteArray& record, const QString& advice,
                const std::function<void(const VerifiedRecord&)>& use);

    Navigator& m_navigator;
    const GameCatalog& m_catalog;
    const Environment& m_environment;
    Settings& m_settings;
    const CurrentPlayer& m_player;
    ScoreService& m_scores;
    Notices& m_notices;
};

} // namespace dotcade
