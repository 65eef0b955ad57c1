#include "Awards.h"

namespace dotcade {

QString Awards::medalName(int medal)
{
    return QStringList{tr("Bronze"), tr("Silver"), tr("Gold"), tr("Platinum"), tr("Diamond")}.value(medal -
                                                                                                    1);
}

int Awards::medal(std::optional<int> score) const
{
    return static_cast<int>(std::ranges::count_if(
        m_mode.medals, [&](int needed) { return score && !m_table.isBetter(needed, *score); }));
}

double Awards::nearness(int score) const
{
    const double needed = scoreFor(std::min(medal(score) + 1, MedalCount));
    return std::clamp(m_table.lowerIsBetter ? needed / std::max(1, score) : score / needed, 0.0, 1.0);
}

int Awards::stars(const LevelInfo& level, const Table& table, int score, bool helped)
{
    if (helped || !level.isProved || table.isBetter(level.twoStars, score)) {
        return 1;
    }
    return table.isBetter(level.par, score) ? 2 : MostStars;
}

} // namespace dotcade
