#include "rules/OddRules.h"

#include <algorithm>

namespace dotcade::odd {

std::vector<std::int64_t> OddRules::snapshot() const
{
    return {now(), m_random.state(), m_oddCell, m_colour, m_score.value_or(-1)};
}

/// The only command is a press on a cell.
bool OddRules::accept(const Command& command)
{
    if (command.verb != 0 || command.args.size() != 1 || command.args[0] < 0 ||
        command.args[0] >= Side * Side) {
        return false;
    }
    if (command.args[0] == m_oddCell) {
        m_score = m_score.value_or(0) + 2;
        deal();
    } else if (m_score) {
        m_score = std::max(0, *m_score - 1);
    }
    return true;
}

void OddRules::deal()
{
    m_oddCell = m_random.below(Side * Side);
    m_colour = m_random.below(5);
}

std::optional<Command> OddBot::takeTurn(const Rules& rules)
{
    m_next = rules.now() + 700;
    return Command{.args = {static_cast<const OddRules&>(rules).oddCell()}};
}

} // namespace dotcade::odd
