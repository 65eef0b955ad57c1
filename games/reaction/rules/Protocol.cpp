#include "rules/Protocol.h"

#include <array>
#include <stdexcept>
#include <string>

namespace dotcade::reaction {
namespace {

constexpr Millis StopSignTime = 1500;

constexpr std::array OneBox{Box{180, 180, 240}};
constexpr std::array FourBoxes{Box{36, 240, 120}, Box{172, 240, 120}, Box{308, 240, 120}, Box{444, 240, 120}};

constexpr Protocol Single{.boxes = OneBox};
constexpr Protocol Series{.boxes = OneBox,
                          .waits = UnforeseeableWaits,
                          .length = 5,
                          .unit = Protocol::Unit::Hits,
                          .tolerance = Protocol::Tolerance::TwoFalseStarts};
constexpr Protocol GoNoGo{.boxes = OneBox,
                          .waits = UnforeseeableWaits,
                          .length = 20,
                          .stopSigns = 4,
                          .score = Protocol::Score::MedianWithPenalty};
constexpr Protocol Choice{.boxes = FourBoxes, .length = 20, .score = Protocol::Score::MedianWithPenalty};
constexpr Protocol Vigilance{.boxes = OneBox,
                             .waits = {.longest = 4000},
                             .length = 180'000,
                             .unit = Protocol::Unit::Milliseconds,
                             .timeOut = 30'000};

/// Von Neumann's method, which only compares integers. A logarithm could round differently on another
/// machine, and a record would then play out differently there.
Millis drawExponential(int mean, Random& random)
{
    for (Millis wholeMeans = 0;; ++wholeMeans) {
        const std::uint64_t fraction = random.next();
        bool descentIsOdd = true;
        for (std::uint64_t last = fraction, next = random.next(); next < last; next = random.next()) {
            last = next;
            descentIsOdd = !descentIsOdd;
        }
        if (descentIsOdd) {
            return wholeMeans * mean + (static_cast<Millis>(fraction >> 32) * mean >> 32);
        }
    }
}

} // namespace

Millis Waits::draw(Random& random) const
{
    if (!exponentialMean) {
        return random.between(shortest, longest);
    }
    while (true) {
        const Millis wait = shortest + drawExponential(*exponentialMean, random);
        if (wait <= longest) {
            return wait;
        }
    }
}

Trial Protocol::plan(const TrialTally& done, Random& random) const
{
    Trial trial{.wait = waits.draw(random), .stimulus = {.limit = timeOut}};
    if (boxes.size() > 1) {
        trial.stimulus.target = random.below(static_cast<int>(boxes.size()));
    }
    // Like drawing from a shuffled deck: exactly so many stop signs, and every order is as likely.
    if (stopSigns > 0 && random.below(length - done.trials) < stopSigns - done.stopSigns) {
        trial.stimulus.isStopSign = true;
        trial.stimulus.limit = StopSignTime;
    }
    return trial;
}

bool Protocol::tolerates(const TrialTally& done) const
{
    if (tolerance == Tolerance::TwoFalseStarts) {
        return done.falseStarts <= 2;
    }
    return 4 * done.errors <= (unit == Unit::Trials ? length : done.trials);
}

const Protocol& protocolOf(std::string_view mode)
{
    using Entry = std::pair<std::string_view, const Protocol*>;
    constexpr std::array Modes{Entry{"single", &Single}, Entry{"series", &Series}, Entry{"gonogo", &GoNoGo},
                               Entry{"choice", &Choice}, Entry{"vigilance", &Vigilance}};
    for (const auto& [id, protocol] : Modes) {
        if (id == mode) {
            return *protocol;
        }
    }
    throw std::invalid_argument("Reaction has no mode " + std::string(mode));
}

} // namespace dotcade::reaction
