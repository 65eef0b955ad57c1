#pragma once

#include "Awards.h"

#include <QHash>

namespace dotcade {

/// Says what a solution has brought besides its stars. The later ones are the rarer.
struct Milestone {
    enum Kind { None, GroupOpened, GroupFinished, LastStar };

    Kind kind = None;
    int group = 0;

    bool operator==(const Milestone&) const = default;
};

/// A game's levels with one player's stars, and which of them those open.
class LevelMap {
public:
    /// So many unsolved levels of a group are open at a time, so that a hard one blocks nobody.
    static constexpr int OpenAtOnce = 3;
    /// So many solved levels of a group open the next group.
    static constexpr int ToOpenNextGroup = 5;

    LevelMap() = default;
    explicit LevelMap(QList<LevelGroup> groups);

    const QList<LevelGroup>& groups() const { return m_groups; }
    bool contains(const QString& level) const { return m_order.contains(level); }
    void setStars(const QString& level, int stars) { m_stars[level] = stars; }
    int stars(const QString& level) const { return m_stars.value(level); }
    int stars(const LevelGroup& group) const;
    int totalStars() const;
    int mostStars() const { return MostStars * static_cast<int>(m_order.size()); }

    /// Counts the levels of the group before this one that must still be solved.
    int neededToOpen(int group) const;
    /// They come in playing order.
    QStringList openLevels() const;
    /// Suggests the first open level that is unsolved, or else that lacks a star. It is empty if none does.
    QString suggestion() const;
    bool isLast(const QString& level) const { return m_order.endsWith(level); }
    /// Returns the next open level in playing order, or else the suggestion.
    QString after(const QString& level) const;
    /// Counts the groups up to the last one with a solved level.
    int groupsKnown() const;

    /// Adds a solution's stars, unless the level has more already.
    Milestone award(const QString& level, int stars);

private:
    int solvedIn(const LevelGroup& group) const;

    QList<LevelGroup> m_groups;
    QStringList m_order;
    QHash<QString, int> m_stars;
};

} // namespace dotcade
