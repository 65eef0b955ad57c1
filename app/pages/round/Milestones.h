#pragma once

#include "LevelMap.h"
#include "round/RoundResult.h"

namespace dotcade {

/// Tells when a solved level has opened a group, finished one or brought the last star.
class Milestones : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A PlayPage has them")
    /// The title is empty while there is nothing to tell. The others are of the group that it names.
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QString emblem READ emblem NOTIFY changed)
    Q_PROPERTY(int accent READ accent NOTIFY changed)

public:
    Milestones(const Game& game, QString mode, PlayerId player, const RoundResult& result,
               ScoreService& scores);

    Milestone::Kind kind() const { return m_milestone.kind; }
    QString title() const;
    QString emblem() const { return kind() == Milestone::LastStar ? QString() : group().emblem; }
    int accent() const { return static_cast<int>(group().accent.value_or(m_game.facts().accent)); }

signals:
    void changed();

private:
    LevelGroup group() const { return m_map.groups().value(m_milestone.group); }
    void followResult();

    const Game& m_game;
    QString m_mode;
    const RoundResult& m_result;
    /// This is the map from before the round on screen.
    LevelMap m_map;
    Milestone m_milestone;
};

} // namespace dotcade
