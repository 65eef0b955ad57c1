#pragma once

#include "core/Rules.h"
#include "rules/Protocol.h"

namespace dotcade::reaction {

/// Runs a protocol's trials, one after another.
///
/// The rules say when a stimulus is due. Only the screen knows when it appeared, so a response brings its own
/// time, which the rules check against theirs.
///
/// A round that is measured in time ends by an event of its own and has no `timeLimit()`: that would bring a
/// countdown, whose ticks could be taken for the stimulus.
class ReactionRules : public Rules {
public:
    /// How long a trial's result shows. It is part of the next wait.
    static constexpr Millis FeedbackTime = 1000;
    /// Milliseconds added to a median for each error.
    static constexpr int Penalty = 50;

    ReactionRules(const Protocol& protocol, Seed seed);

    const Protocol& protocol() const { return m_protocol; }
    std::span<const Box> boxes() const { return m_protocol.boxes; }
    Trials trials() const { return m_done; }
    std::int64_t progress() const override { return covered(); }
    const TrialTally& tally() const { return m_tally; }
    /// How much of the protocol's length is done. Time counts to the end of the last trial, so that nothing
    /// moves during a wait.
    int covered() const;

    /// Of the trial under way.
    const Stimulus& stimulus() const { return m_current.stimulus; }
    Millis stimulusDueAt() const { return m_dueAt; }
    bool isStimulusOn() const { return m_step == Step::Stimulus; }
    bool isFeedbackOn() const { return m_step == Step::Feedback; }

    std::optional<Millis> nextEventAt() const override;
    Outcome outcome() const override;
    std::vector<std::int64_t> snapshot() const override;

protected:
    bool isDecided() const override { return covered() >= m_protocol.length; }
    void handleEvent() override;
    bool accept(const Command& command) override;

private:
    enum class Step { Feedback, Wait, Stimulus };

    Millis stepEndsAt() const;
    bool acceptResponse(const Response& response);
    void beginTrial();
    void endTrial(Result result);

    Protocol m_protocol;
    Random m_random;
    std::vector<Trial> m_done;
    TrialTally m_tally;
    Trial m_current;
    Millis m_dueAt = 0;
    Step m_step = Step::Wait;
};

} // namespace dotcade::reaction
