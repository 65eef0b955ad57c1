#include "LevelMap.h"

#include <numeric>

namespace dotcade {

LevelMap::LevelMap(QList<LevelGroup> groups) : m_groups(std::move(groups))
{
    for (const LevelGroup& group : std::as_const(m_groups)) {
        std::ranges::transform(group.levels, std::back_inserter(m_order), &ModeInfo::id);
    }
}

int LevelMap::stars(const LevelGroup& group) const
{
    return std::accumulate(group.levels.begin(), group.levels.end(), 0,
                           [this](int sum, const ModeInfo& level) { return sum + stars(level.id); });
}

int LevelMap::totalStars() const
{
    return std::accumulate(m_stars.begin(), m_stars.end(), 0);
}

int LevelMap::neededToOpen(int group) const
{
    if (group == 0 || solvedIn(m_groups[group]) > 0) {
        return 0;
    }
    const LevelGroup& before = m_groups[group - 1];
    return std::max(0, std::min(ToOpenNextGroup, static_cast<int>(before.levels.size())) - solvedIn(before));
}

QStringList LevelMap::openLevels() const
{
    QStringList open;
    for (int group = 0; group < m_groups.size(); ++group) {
        int unsolvedLeft = neededToOpen(group) == 0 ? OpenAtOnce : 0;
        for (const ModeInfo& level : m_groups[group].levels) {
            if (stars(level.id) > 0 || unsolvedLeft-- > 0) {
                open.append(level.id);
            }
        }
    }
    return open;
}

QString LevelMap::suggestion() const
{
    const QStringList open = openLevels();
    const auto fewest =
        std::ranges::min_element(open, {}, [this](const QString& level) { return stars(level); });
    return fewest != open.end() && stars(*fewest) < MostStars ? *fewest : QString();
}

QString LevelMap::after(const QString& level) const
{
    const QStringList open = openLevels();
    const QStringList later = m_order.mid(m_order.indexOf(level) + 1);
    const auto next = std::ranges::find_first_of(later, open);
    return next == later.end() ? suggestion() : *next;
}

int LevelMap::groupsKnown() const
{
    auto known = static_cast<int>(m_groups.size());
    while (known > 0 && solvedIn(m_groups[known - 1]) == 0) {
        --known;
    }
    return known;
}

Milestone LevelMap::award(const QString& level, int stars)
{
    if (!contains(level) || stars <= this->stars(level)) {
        return {};
    }
    const LevelMap before = *this;
    setStars(level, stars);
    if (totalStars() == mostStars()) {
        return {Milestone::LastStar};
    }
    for (int group = 0; group < m_groups.size(); ++group) {
        const qsizetype size = m_groups[group].levels.size();
        if (solvedIn(m_groups[group]) == size && before.solvedIn(m_groups[group]) < size) {
            return {Milestone::GroupFinished, group};
        }
        if (neededToOpen(group) == 0 && before.neededToOpen(group) > 0 && solvedIn(m_groups[group]) == 0) {
            return {Milestone::GroupOpened, group};
        }
    }
    return {};
}

int LevelMap::solvedIn(const LevelGroup& group) const
{
    return static_cast<int>(
        std::ranges::count_if(group.levels, [this](const ModeInfo& level) { return stars(level.id) > 0; }));
}

} // namespace dotcade
