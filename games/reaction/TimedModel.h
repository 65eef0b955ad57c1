#pragma once

#include "InputClock.h"
#include "OnsetLatch.h"
#include "host/GameModel.h"

namespace dotcade::reaction {

/// What Reaction's models share: starting a round, and timing a press from the frame that showed green.
class TimedModel : public dotcade::GameModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The plugin creates the model")
    Q_PROPERTY(bool canStart READ canStart NOTIFY changed)

public:
    explicit TimedModel(Round& round);

    bool canStart() const;
    /// Starts the round, or asks for another if it is over.
    Q_INVOKABLE void start();

    /// A TimingProbe feeds these two.
    std::shared_ptr<OnsetLatch> onsetLatch() const { return m_onsetLatch; }
    InputClock& inputClock() { return m_inputClock; }

protected:
    bool hasEnded() const;
    Instant now() const { return round()->clock().source()(); }
    /// A timed response, for the caller to give a target. Empty if the stimulus had not reached the screen.
    std::optional<Response> responseTo(PressTime pressed, Device device) const;
    void submitResponse(const Response& response);

    static Cue errorCue();

private:
    std::shared_ptr<OnsetLatch> m_onsetLatch;
    InputClock m_inputClock;
};

} // namespace dotcade::reaction
