#include "rules/FallingRules.h"

#include "rules/Commands.h"
#include "rules/Targeting.h"

#include <algorithm>

namespace dotcade::falling {
namespace {

constexpr Millis SpawnInterval = 1000;
constexpr Millis ExtraDotDelay = 1000;

} // namespace

FallingRules::FallingRules(const Mode& mode, Seed seed)
    : Rules(mode.timeLimit), m_mode(mode), m_fall(mode.fall), m_regularRandom(seed),
      m_extraRandom(m_regularRandom.next()), m_regularDue(SpawnInterval)
{
    spawn(m_regularRandom);
}

std::optional<int> FallingRules::livesLeft() const
{
    return m_mode.lives ? std::optional(*m_mode.lives - m_tally.escapes()) : std::nullopt;
}

std::optional<Millis> FallingRules::nextEventAt() const
{
    Millis due = m_regularDue;
    if (!m_extrasDue.empty()) {
        due = std::min(due, m_extrasDue.front());
    }
    if (!m_dots.empty()) {
        due = std::min(due, m_fall.timeAt(m_dots.front().exit()));
    }
    return due;
}

Outcome FallingRules::outcome() const
{
    return {.score = m_tally.hits() > 0 ? std::optional(m_tally.score()) : std::nullopt,
            .figures = {{"accuracy", m_tally.accuracy().value_or(0)},
                        {"escapes", m_tally.escapes()},
                        {"hits", m_tally.hits()},
                        {"misses", m_tally.misses()}}};
}

std::vector<std::int64_t> FallingRules::snapshot() const
{
    std::vector<std::int64_t> numbers{now(), fallen(), speed(), m_regularDue, m_nextId};
    numbers.insert(numbers.end(), {m_regularRandom.state(), m_extraRandom.state()});
    numbers.insert(numbers.end(), {m_tally.score(), m_tally.hits(), m_tally.misses(), m_tally.escapes()});
    numbers.insert(numbers.end(), m_extrasDue.begin(), m_extrasDue.end());
    for (const Dot& dot : m_dots) {
        numbers.insert(numbers.end(), {dot.id, dot.diameter, dot.left, dot.colour, dot.start});
    }
    return numbers;
}

void FallingRules::handleEvent()
{
    if (!m_dots.empty() && fallen() >= m_dots.front().exit()) {
        m_tally.addEscape(m_dots.front());
        m_events.push(Escaped{m_dots.front()});
        m_dots.erase(m_dots.begin());
    } else if (now() == m_regularDue) {
        m_regularDue += SpawnInterval;
        spawn(m_regularRandom);
    } else {
        m_extrasDue.pop_front();
        spawn(m_extraRandom);
    }
}

bool FallingRules::accept(const Command& command)
{
    if (isPress(command)) {
        press(pointOf(command), command.verb == FingerPress);
        return true;
    }
    if (command.verb == SetSpeed && hasSlider() && hasArguments(command, 1, SlowestSpeed, FastestSpeed)) {
        m_fall = m_fall.changedAt(now(), command.args[0]);
        return true;
    }
    return false;
}

void FallingRules::spawn(Random& random)
{
    Dot dot{.id = m_nextId++, .start = fallen()};
    dot.diameter = random.between(SmallestDiameter, LargestDiameter);
    dot.left = random.between(0, FieldSize - dot.diameter);
    dot.colour = distinctColour(dot, random.below(ColourCount));
    m_dots.push_back(dot);
    m_events.push(Appeared{dot});
}

// Dots that overlap do so all the way down, and a small one would vanish on a large one of its own colour.
int FallingRules::distinctColour(const Dot& dot, int preferred) const
{
    std::array<bool, ColourCount> taken{};
    for (const Dot& other : m_dots) {
        if ((dot.centre(dot.start) - other.centre(dot.start)).isWithin(dot.radius() + other.radius())) {
            taken[other.colour] = true;
        }
    }
    for (int step = 0; step < ColourCount; ++step) {
        if (const int colour = (preferred + step) % ColourCount; !taken[colour]) {
            return colour;
        }
    }
    return preferred;
}

void FallingRules::press(Vector point, bool byFinger)
{
    std::optional<Dot> dot = dotUnder(m_dots, fallen(), point);
    if (!dot && byFinger) {
        dot = dotNearFinger(m_dots, fallen(), point);
    }
    if (dot) {
        const Vector centre = dot->centre(fallen());
        std::erase(m_dots, *dot);
        m_extrasDue.push_back(now() + ExtraDotDelay);
        m_tally.addHit(*dot, point - centre);
        m_events.push(Hit{*dot, centre});
        return;
    }
    std::optional<Aim> aim;
    if (const std::optional<Dot> meant = dotAimedAt(m_dots, fallen(), point)) {
        aim = Aim{.offset = point - meant->centre(fallen()), .radius = meant->radius()};
    }
    m_tally.addMiss(aim);
    m_events.push(Missed{point});
}

} // namespace dotcade::falling
