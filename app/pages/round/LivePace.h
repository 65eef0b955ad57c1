#pragma once

#include "Pace.h"
#include "host/Round.h"

#include <QtQml/qqmlregistration.h>

namespace dotcade {

/// How the round on screen stands against the player's best at the same point. Give it the best round's
/// record whenever that changes; it follows the play by itself.
class LivePace : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A PlayPage has one")
    /// Empty when there is nothing to compare.
    Q_PROPERTY(QString text READ text NOTIFY changed)
    Q_PROPERTY(bool ahead READ isAhead NOTIFY changed)

public:
    LivePace(const Game& game, const Round& round);

    QString text() const;
    bool isAhead() const { return m_lead > 0; }

    /// An empty record ends the comparison.
    void compareWith(const QByteArray& record);

signals:
    void changed();

private:
    void update();

    const Game& m_game;
    const Round& m_round;
    QByteArray m_record;
    Pace m_pace;
    std::optional<int> m_lead;
};

} // namespace dotcade
