#pragma once

#include "Environment.h"
#include "RoundEntry.h"
#include "host/Round.h"
#include "service/ScoreService.h"

namespace dotcade {

/// Keeps the round on screen in the store while it is under way, and the one that a restart set aside. It
/// follows the play by itself.
class Checkpoints : public QObject {
public:
    Checkpoints(const Round& round, const RoundEntry& entry, const Environment& environment,
                ScoreService& scores);

    /// Call one of these before the round becomes another: a fresh one, or a kept one that stands here.
    void expectFresh();
    void expectKept(const Outcome& outcome, const RoundRecord& record);

    bool hasBegun() const { return m_begun; }
    bool isUnderWay() const { return m_begun && m_round.phase() != Round::Over; }
    /// Says whether there is play that the store has not seen yet.
    bool isBehind() const { return isUnderWay() && m_checkpoint.isActive(); }
    std::optional<int> score() const { return m_round.rules().outcome().score; }
    KeptRound asKept() const { return m_entry.kept(m_round.record(), m_environment.dateTime()); }
    std::optional<StoredRound> asScored() const;

    void keep(ScoreService::Urgency urgency);
    /// Keeps the round for the last time, or gives it up if it cannot be continued.
    void leave();
    /// Gives up the round on screen, and with it any daily attempt that it holds.
    void drop();

    /// The round on screen, which needs a score, takes the place of the one that was set aside. That stays
    /// kept until its successor is finished or has passed its score.
    void setAside();
    bool hasSetAside() const { return m_setAside.has_value(); }
    KeptRound takeSetAside() { return *std::exchange(m_setAside, {}); }
    void dropSetAside();

private:
    /// Marks a point in the round's record.
    struct Mark {
        Outcome outcome;
        std::size_t commands = 0;
        Millis elapsed = 0;
    };

    void followPlay();
    void keepUnaidedScore(const Mark& mark);

    const Round& m_round;
    const RoundEntry& m_entry;
    const Environment& m_environment;
    ScoreService& m_scores;
    bool m_begun = false;
    bool m_isKept = false;
    /// This is the latest point without help. It is empty once help was taken.
    std::optional<Mark> m_unaided;
    std::optional<KeptRound> m_setAside;
    int m_setAsideScore = 0;
    QTimer m_checkpoint;
};

} // namespace dotcade
