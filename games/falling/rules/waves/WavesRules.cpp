#include "rules/waves/WavesRules.h"

#include "rules/Commands.h"
#include "rules/waves/Reach.h"

namespace dotcade::falling {
namespace {

/// How soon the next formation comes to a field with nothing left to hit.
constexpr Millis ShortestLull = 150;
/// A hand that was on its way to a dot cannot stop when a burst takes it. For this long, that is no miss.
constexpr Millis Pardon = 350;

} // namespace

WavesRules::WavesRules(Seed seed, int firstWave, std::optional<Millis> timeLimit)
    : Rules(timeLimit), m_random(seed)
{
    beginWave(firstWave);
}

bool WavesRules::isThreat(const WaveDot& dot) const
{
    return mustBeHit(dot.kind) && !m_fates[dot.formation].tookLife;
}

std::optional<Millis> WavesRules::nextEventAt() const
{
    std::optional<Millis> due = hasMoreFormations() ? std::optional(m_nextArrival) : std::nullopt;
    for (const WaveDot& dot : m_dots) {
        due = std::min(dot.endsAt(), due.value_or(dot.endsAt()));
    }
    return due;
}

Outcome WavesRules::outcome() const
{
    return {.score = m_tally.hits > 0 ? std::optional(m_tally.score) : std::nullopt,
            .figures = {{"bestChain", m_tally.bestChain},
                        {"hits", m_tally.hits},
                        {"longestStreak", m_tally.longestStreak},
                        {"misses", m_tally.misses},
                        {"seconds", static_cast<int>(now() / 1000)},
                        {"wave", m_wave.number}}};
}

std::vector<std::int64_t> WavesRules::snapshot() const
{
    std::vector<std::int64_t> numbers{now(), m_random.state(), m_wave.number, m_nextId, m_lives};
    numbers.insert(numbers.end(), {m_lastArrival, m_nextArrival, m_graceEnds, m_pardonEnds});
    numbers.insert(numbers.end(), {m_chain.length, m_chain.points, m_tally.score, m_tally.streak});
    for (const Fate& fate : m_fates) {
        numbers.insert(numbers.end(), {fate.letOneEscape, fate.tookLife});
    }
    for (const WaveDot& dot : m_dots) {
        const Vector centre = dot.centre(now());
        numbers.insert(numbers.end(), {dot.id, static_cast<int>(dot.kind), dot.diameter, dot.formation});
        numbers.insert(numbers.end(), {centre.x, centre.y, dot.speed, dot.endsAt()});
    }
    return numbers;
}

void WavesRules::handleEvent()
{
    const auto ending = std::ranges::find(m_dots, now(), &WaveDot::endsAt);
    if (ending == m_dots.end()) {
        launchFormation();
        return;
    }
    const WaveDot dot = take(ending->id);
    if (dot.popsAt) {
        popInChain(dot);
    } else if (mustBeHit(dot.kind)) {
        escape(dot);
    }
    moveOn();
}

bool WavesRules::accept(const Command& command)
{
    if (!isPress(command)) {
        return false;
    }
    const Vector point = pointOf(command);
    const WaveDot* pressed = dotPressed(m_dots, now(), point, command.verb == FingerPress);
    if (!pressed) {
        if (hasDotsToHit() && now() >= m_pardonEnds) {
            slip(point);
        }
        return true;
    }
    const WaveDot dot = take(pressed->id);
    if (dot.kind == Kind::Spike) {
        slip(point);
        m_tally.livesLostToSpikes += takeLife(dot) ? 1 : 0;
    } else {
        hit(dot);
    }
    moveOn();
    return true;
}

void WavesRules::beginWave(int number)
{
    m_wave = planWave(number, m_random);
    m_fates.clear();
    m_dots.clear();
    m_nextArrival = now() + m_wave.breath();
}

void WavesRules::launchFormation()
{
    for (WaveDot& dot : m_wave.formations[m_fates.size()].launch(now(), m_wave.difficulty.speed)) {
        dot.formation = formationsArrived();
        add(dot);
    }
    m_fates.emplace_back();
    m_lastArrival = now();
    if (hasMoreFormations()) {
        m_nextArrival = now() + m_wave.delayBefore(m_fates.size());
    }
}

void WavesRules::add(WaveDot dot)
{
    dot.id = m_nextId++;
    m_dots.push_back(dot);
}

WaveDot WavesRules::take(int id)
{
    const auto place = std::ranges::find(m_dots, id, &WaveDot::id);
    const WaveDot dot = *place;
    m_dots.erase(place);
    return dot;
}

// A quick player never waits: an empty field brings the next formation, or the next wave.
void WavesRules::moveOn()
{
    if (isOver() || hasDotsToHit() || isRippling()) {
        return;
    }
    if (hasMoreFormations()) {
        const bool hasSpikes = std::ranges::count(m_dots, Kind::Spike, &WaveDot::kind) > 0;
        const Millis clear = hasSpikes ? m_lastArrival + m_wave.clearanceBefore(m_fates.size()) : 0;
        m_nextArrival = std::min(m_nextArrival, std::max(clear, now() + ShortestLull));
        return;
    }
    const bool givesLife = m_lives < MostLives && std::ranges::none_of(m_fates, &Fate::tookLife);
    m_lives += givesLife ? 1 : 0;
    m_events.push(WaveCleared{givesLife});
    beginWave(m_wave.number + 1);
}

void WavesRules::hit(const WaveDot& dot)
{
    const int multiplier = m_tally.multiplier();
    const int points = pay(pointsFor(dot.diameter));
    ++m_tally.hits;
    notePassedOver(dot);
    m_tally.longestStreak = std::max(m_tally.longestStreak, ++m_tally.streak);
    m_events.push(
        Popped{.dot = dot, .centre = dot.centre(now()), .points = points, .streak = m_tally.streak});
    if (m_tally.multiplier() > multiplier) {
        m_events.push(MultiplierRose{m_tally.multiplier()});
    }
    if (dot.kind == Kind::Splitter) {
        add(halfOf(dot, -1, now()));
        add(halfOf(dot, 1, now()));
    } else if (dot.kind == Kind::Burst) {
        ignite(dot);
    }
    if (completesFormation(dot)) {
        m_events.push(FormationCleared{dot.centre(now()), pay(FormationBonus)});
    }
}

void WavesRules::notePassedOver(const WaveDot& pressed)
{
    constexpr Millis Soon = 1000;
    constexpr Millis ClearlyLater = 500;
    const WaveDot* lowest = nullptr;
    for (const WaveDot& dot : m_dots) {
        lowest = isThreat(dot) && (!lowest || dot.exitsAt() < lowest->exitsAt()) ? &dot : lowest;
    }
    if (lowest && lowest->exitsAt() < now() + Soon && pressed.exitsAt() > lowest->exitsAt() + ClearlyLater) {
        m_passedOver = lowest->id;
    }
}

void WavesRules::slip(Vector point)
{
    m_events.push(Slipped{point, m_tally.multiplier()});
    ++m_tally.misses;
    m_tally.costlyMisses += m_tally.multiplier() > 1 ? 1 : 0;
    m_tally.streak = 0;
}

void WavesRules::ignite(const WaveDot& burst)
{
    ++m_tally.chains;
    m_chain.centre = burst.centre(now());
    for (const auto& [id, delay] : chainOf(burst, m_dots, now())) {
        std::ranges::find(m_dots, id, &WaveDot::id)->popsAt = now() + delay;
        m_pardonEnds = std::max(m_pardonEnds, now() + delay + Pardon);
    }
}

// Each dot of a chain pays a point more than the one before, so one long chain beats two short ones.
void WavesRules::popInChain(const WaveDot& dot)
{
    const int place = ++m_chain.length;
    const int points = pay(pointsFor(dot.diameter) + place);
    m_chain.points += points + (completesFormation(dot) ? pay(FormationBonus) : 0);
    ++m_tally.chained;
    m_tally.bestChain = std::max(m_tally.bestChain, place);
    m_events.push(Popped{dot, dot.centre(now()), points, place, m_tally.streak});
    if (!isRippling()) {
        m_events.push(ChainEnded{m_chain.centre, m_chain.length, m_chain.points});
        m_chain = {};
    }
}

void WavesRules::escape(const WaveDot& dot)
{
    m_fates[dot.formation].letOneEscape = true;
    m_tally.livesLostToOrder += takeLife(dot) && dot.id == m_passedOver ? 1 : 0;
}

bool WavesRules::completesFormation(const WaveDot& dot) const
{
    const auto isLeftToHit = [&](const WaveDot& other) {
        return other.formation == dot.formation && mustBeHit(other.kind);
    };
    return mustBeHit(dot.kind) && !m_fates[dot.formation].letOneEscape &&
           std::ranges::none_of(m_dots, isLeftToHit);
}

bool WavesRules::takeLife(const WaveDot& dot)
{
    Fate& fate = m_fates[dot.formation];
    if (fate.tookLife || now() < m_graceEnds) {
        return false;
    }
    fate.tookLife = true;
    m_graceEnds = now() + Grace;
    if (!hasLives()) {
        m_events.push(Slipped{dot.centre(now()), m_tally.multiplier()});
        m_tally.streak = 0;
        return false;
    }
    m_events.push(LifeLost{dot.centre(now()), --m_lives});
    return true;
}

int WavesRules::pay(int points)
{
    const int paid = points * m_tally.multiplier();
    m_tally.score += paid;
    return paid;
}

bool WavesRules::hasDotsToHit() const
{
    return std::ranges::any_of(m_dots, mustBeHit, &WaveDot::kind);
}

bool WavesRules::isRippling() const
{
    return std::ranges::any_of(m_dots, [](const WaveDot& dot) { return dot.popsAt.has_value(); });
}

} // namespace dotcade::falling
