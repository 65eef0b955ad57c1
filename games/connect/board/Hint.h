#pragma once

#include "rules/Reason.h"

#include <QFutureWatcher>
#include <QtQml/qqmlregistration.h>

namespace dotcade::connect {

/// The coach's move for the board on screen, and its reason. All is empty until the answer is there.
class Hint : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The model owns the hint")
    Q_PROPERTY(QList<int> cells READ cells NOTIFY changed)
    Q_PROPERTY(int colour READ colour NOTIFY changed)
    Q_PROPERTY(QString reason READ reason NOTIFY changed)
    Q_PROPERTY(QString spoken READ spoken NOTIFY changed)

public:
    Hint();

    /// Returns at once.
    void seek(const Board& board, std::optional<int> movesLeft);
    /// Also drops an answer that is on its way.
    void clear();
    /// Whether it is shown or on its way.
    bool isWanted() const { return m_wanted; }

    QList<int> cells() const;
    int colour() const { return m_advice ? m_advice->reason.clearing.colour : 0; }
    QString reason() const;
    /// The reason and the path, for screen readers.
    QString spoken() const;

signals:
    void changed();

private:
    struct Advice {
        Path path;
        Reason reason;
    };

    bool m_wanted = false;
    std::optional<Advice> m_advice;
    QFutureWatcher<Advice> m_search;
};

} // namespace dotcade::connect
