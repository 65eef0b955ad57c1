#include "TimedModel.h"

#include "rules/Commands.h"

namespace dotcade::reaction {
namespace {

InputKind kindOf(Device device)
{
    switch (device) {
    case Device::Touch:
        return InputKind::Touch;
    case Device::Stylus:
        return InputKind::Stylus;
    case Device::Keyboard:
        return InputKind::Keyboard;
    case Device::Mouse:
        break;
    }
    return InputKind::Mouse;
}

} // namespace

TimedModel::TimedModel(Round& round)
    : GameModel(round), m_onsetLatch(std::make_shared<OnsetLatch>(round.clock().source())),
      m_inputClock(round.clock().source())
{
    connect(&round, &Round::aboutToPause, this, [&round] { round.submit(voidTrial()); });
}

bool TimedModel::canStart() const
{
    return !round()->isSpectating() && (round()->phase() == Round::Ready || round()->phase() == Round::Over);
}

void TimedModel::start()
{
    if (!canStart()) {
        return;
    }
    if (round()->phase() == Round::Ready) {
        round()->start();
    } else {
        emit againRequested();
    }
}

bool TimedModel::hasEnded() const
{
    // A replay that was sought to its end is paused, with the rules over.
    return round()->phase() == Round::Over || round()->rules().isOver();
}

std::optional<Response> TimedModel::responseTo(PressTime pressed, Device device) const
{
    const std::optional<Onset> onset = m_onsetLatch->onset();
    if (!onset || pressed.at < onset->at) {
        return {};
    }
    const auto time = std::chrono::round<std::chrono::milliseconds>(pressed.at - onset->at);
    return Response{.time = static_cast<int>(time.count()),
                    .input = kindOf(device),
                    .stamp = pressed.stamp,
                    .refreshRate = onset->refreshRate};
}

void TimedModel::submitResponse(const Response& response)
{
    if (!round()->submit(respond(response))) {
        // The machine stalled for so long that the rules doubt the time. That is not the player's fault.
        round()->submit(voidTrial());
    }
}

Cue TimedModel::errorCue()
{
    return {{.hertz = pentatonic(0), .glide = 0.7}};
}

} // namespace dotcade::reaction
