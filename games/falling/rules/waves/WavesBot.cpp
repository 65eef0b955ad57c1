#include "rules/waves/WavesBot.h"

namespace dotcade::falling {
namespace {

/// A new dot is not seen for this long.
constexpr Millis Noticing = 250;
constexpr std::size_t SmallestWorthwhileChain = 3;

bool isNoticed(const WaveDot& dot, Millis now)
{
    return now >= dot.born + Noticing && dot.isInPlay(now);
}

bool hasTimeToSpare(const WavesRules& rules)
{
    return std::ranges::none_of(rules.dots(), [&](const WaveDot& dot) {
        return rules.isThreat(dot) && !dot.popsAt && dot.exitsAt() < rules.now() + 1500;
    });
}

/// The longest chain that waiting beyond `earliest` would bring, without letting one of its dots escape.
std::vector<Caught> bestLaterChain(const WaveDot& burst, const WavesRules& rules, Millis earliest)
{
    constexpr Millis Step = 300;
    constexpr Millis Foresight = 2700;
    constexpr Millis Margin = 600;
    std::vector<Caught> best;
    for (Millis time = earliest + Step; time <= std::min(earliest + Foresight, burst.exitsAt() - Margin);
         time += Step) {
        std::vector<Caught> chain = chainOf(burst, rules.dots(), time);
        const bool isSafe = std::ranges::all_of(chain, [&](const Caught& caught) {
            return std::ranges::find(rules.dots(), caught.id, &WaveDot::id)->exitsAt() > time + Margin;
        });
        if (isSafe && chain.size() > best.size()) {
            best = std::move(chain);
        }
    }
    return best;
}

} // namespace

std::optional<Command> WavesBot::takeTurn(const Rules& rules)
{
    const auto& waves = static_cast<const WavesRules&>(rules);
    if (const std::optional<WaveDot> target = std::exchange(m_target, std::nullopt)) {
        // No glance is needed, as the next dot of a formation is in view already.
        m_nextTurn = rules.now() + 1;
        if (std::ranges::count(waves.dots(), target->id, &WaveDot::id) > 0) {
            return pressOn(*target, rules.now());
        }
    } else if (const WaveDot* dot = chooseTarget(waves)) {
        aimAt(*dot, waves);
    } else {
        m_nextTurn = rules.now() + Hand::Glance;
    }
    return {};
}

const WaveDot* WavesBot::chooseTarget(const WavesRules& rules) const
{
    std::vector<Caught> spared;
    for (const WaveDot& dot : rules.dots()) {
        if (!m_tactics.timesBursts || dot.kind != Kind::Burst || !isNoticed(dot, rules.now())) {
            continue;
        }
        const Millis arrival = rules.now() + timeToReach(dot, rules.now());
        const std::vector<Caught> later = bestLaterChain(dot, rules, arrival);
        if (arrival < dot.exitsAt() &&
            chainOf(dot, rules.dots(), arrival).size() >= std::max(later.size(), SmallestWorthwhileChain)) {
            return &dot;
        }
        if (later.size() >= SmallestWorthwhileChain) {
            spared.insert(spared.end(), later.begin(), later.end());
        }
    }
    return lowestDot(rules, spared);
}

const WaveDot* WavesBot::lowestDot(const WavesRules& rules, std::span<const Caught> spared) const
{
    const Millis now = rules.now();
    const WaveDot* best = nullptr;
    Distance bestAppeal = 0;
    for (const WaveDot& dot : rules.dots()) {
        const Millis time = timeToReach(dot, now);
        const bool isWanted = mustBeHit(dot.kind) || (dot.kind == Kind::Burst && !m_tactics.timesBursts);
        if (!isWanted || !isNoticed(dot, now) || now + time >= dot.exitsAt() ||
            std::ranges::count(spared, dot.id, &Caught::id) > 0) {
            continue;
        }
        // Of dots at much the same height it takes the nearest, and those that cost nothing come last.
        const bool isSpent = mustBeHit(dot.kind) && !rules.isThreat(dot);
        const Distance appeal = dot.centre(now).y - time * Pixel / 2 - (isSpent ? FieldSize * Pixel : 0);
        if (!best || appeal > bestAppeal) {
            best = &dot;
            bestAppeal = appeal;
        }
    }
    return best;
}

Millis WavesBot::timeToReach(const WaveDot& dot, Millis now) const
{
    return m_hand.timeToReach(dot.centre(now), dot.radius());
}

// Care trades speed for aim: a quarter more time takes a third off the scatter.
void WavesBot::aimAt(const WaveDot& dot, const WavesRules& rules)
{
    m_target = dot;
    m_takesCare = m_tactics.guardsMultiplier && rules.tally().multiplier() > 1 && hasTimeToSpare(rules);
    const Millis time = timeToReach(dot, rules.now());
    m_nextTurn = rules.now() + (m_takesCare ? time * 5 / 4 : time) + m_hand.hesitate();
}

Command WavesBot::pressOn(const WaveDot& dot, Millis now)
{
    // The hand's timing is unsure by this much, so faster dots are harder to hit.
    constexpr Millis Jitter = 20;
    const Distance spread = Hand::spreadFor(dot.radius()) + Jitter * dot.speed;
    return m_hand.pressOn(dot.centre(now - Hand::EyeLag), m_takesCare ? spread * 2 / 3 : spread);
}

} // namespace dotcade::falling
