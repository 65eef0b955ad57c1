#pragma once

#include "Achievements.h"
#include "RoundKind.h"
#include "round/Inbox.h"
#include "round/LevelMaker.h"
#include "round/RoundContext.h"

namespace dotcade {

/// This one object puts rounds on screen. It picks the kind of a round that is to be played, and opens its
/// page. Whatever it must first ask of the store or of a game is dropped if the player has moved on by then.
class RoundStarter {
    Q_DECLARE_TR_FUNCTIONS(RoundStarter)

public:
    using Place = Navigator::Place;

    RoundStarter(const RoundContext& context, const GameCatalog& catalog)
        : m_context(context), m_catalog(catalog)
    {
    }

    const RoundContext& context() const { return m_context; }
    LevelMaker& levelMaker() { return m_levelMaker; }
    Inbox& inbox() { return m_inbox; }

    /// Continues the round that is kept in this mode or level, or else starts one. Every plain Play does
    /// this.
    void open(Game& game, const QString& mode, Place place = Navigator::OnTop);
    /// Does the same, or tells the player how the mode is earned.
    void openIfEarned(Game& game, const QString& mode);
    void continueRound(const QString& uid) { resume(uid, Navigator::OnTop); }

    /// These start a new round, and leave any kept one as it is.
    void start(Game& game, const QString& mode, Place place = Navigator::OnTop);
    void start(Game& game, const QString& mode, std::unique_ptr<RoundKind> kind,
               Place place = Navigator::OnTop);
    void playSeed(Game& game, const QString& mode, Seed seed);
    void raceBot(Game& game, const QString& mode, const QString& bot, Place place = Navigator::OnTop);
    /// Plays the seed of a finished round, with that round for a rival.
    void race(Game& game, const StoredRound& against, Rival::Kind kind, Place place = Navigator::OnTop);
    void makeLevel(Game& game, int difficulty, Place place = Navigator::OnTop);

    /// These four continue the level if it is kept. That of a day which has passed counts for no streak.
    void openDailyLevel(Game& game, const QString& level, QDate day);
    void openDesign(Game& game, const Design& design);
    void openSuggestedLevel(Game& game);
    void openLevelAfter(Game& game, const QString& solved);

    /// These two show a finished round.
    void showStored(const QString& uid);
    void showReview(Game& game, const StoredRound& round);

private:
    /// Calls `use` with what the player has earned, which is nothing if the store fails.
    void withAchievements(const Game& game, const std::function<void(const Achievements&)>& use);
    /// Back from a level leads to where the level is found, even if the launcher has opened it.
    void putBeneath(Route route, Game& game);
    /// Calls `startAfresh` unless a round is kept in this mode.
    void continueOr(Game& game, const QString& mode, Place place, const std::function<void()>& startAfresh);
    void resume(const QString& uid, Place place);
    void resume(Game& game, const KeptRound& kept, const VerifiedRecord& verified, Place place);
    std::unique_ptr<RoundKind> kindFor(const Game& game, const QString& mode, std::optional<Seed> seed,
                                       const Rival& rival = {}) const;
    std::unique_ptr<RoundKind> kindOf(const Game& game, const KeptRound& kept, Seed seed,
                                      const std::optional<Design>& design) const;
    /// Calls `use` with the verified record, or tells the player why it cannot be played.
    void verify(const Game& game, const QByteArray& record, const QString& advice,
                const std::function<void(const VerifiedRecord&)>& use);
    void replay(const Game& game, const QByteArray& record,
                const std::function<void(const VerifiedRecord&)>& use);

    const RoundContext m_context;
    const GameCatalog& m_catalog;
    LevelMaker m_levelMaker{m_context};
    Inbox m_inbox{m_context, m_catalog};
};

} // namespace dotcade
