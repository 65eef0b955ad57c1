#pragma once

#include "rules/Protocol.h"

#include <memory>

namespace dotcade::reaction {

/// Runs a protocol's trials, one after another.
///
/// The rules say when a stimulus is due. Only the screen knows when it appeared, so a response brings its own
/// time, which the rules check against theirs.
class ReactionRules : public Rules {
public:
    /// The most that showing a stimulus and delivering the press may take together.
    static constexpr Millis LongestDelay = 2000;

    ReactionRules(std::unique_ptr<const Protocol> protocol, Seed seed);

    std::span<const Box> boxes() const { return m_protocol->boxes(); }
    Trials trials() const { return m_done; }
    /// Of the trial under way.
    const Stimulus& stimulus() const { return m_current.stimulus; }
    Millis stimulusDueAt() const { return m_dueAt; }
    bool isStimulusOn() const { return m_stimulusOn; }

    std::optional<Millis> nextEventAt() const override;
    Outcome outcome() const override { return m_protocol->score(m_done); }
    std::vector<std::int64_t> snapshot() const override;

protected:
    bool isDecided() const override { return m_protocol->isComplete(m_done); }
    void handleEvent() override;
    bool accept(const Command& command) override;

private:
    bool acceptResponse(const Response& response);
    void beginTrial();
    void endTrial(Result result);

    std::unique_ptr<const Protocol> m_protocol;
    Random m_random;
    std::vector<Trial> m_done;
    Trial m_current;
    Millis m_dueAt = 0;
    bool m_stimulusOn = false;
};

} // namespace dotcade::reaction
