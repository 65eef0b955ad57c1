#pragma once

#include "core/Job.h"
#include "rules/Board.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

#include <optional>

namespace dotcade::connect {

struct Advice {
    /// It is empty if the advice is no move.
    Path path;
    Colour colour = 0;
    QString words;
    /// The words mention these dots.
    CellSet marked;
};

/// Works out advice on the board on screen, in the background. All is empty until the answer is there.
class Hint : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The model owns the hint")
    Q_PROPERTY(QList<int> cells READ cells NOTIFY changed)
    Q_PROPERTY(QList<int> marked READ marked NOTIFY changed)
    Q_PROPERTY(int colour READ colour NOTIFY changed)
    Q_PROPERTY(QString reason READ reason NOTIFY changed)
    Q_PROPERTY(QString spoken READ spoken NOTIFY changed)

public:
    /// Returns at once. `think` may run on another thread, so it must capture by value.
    void seek(const std::function<Job<Advice>()>& think);
    void show(const Advice& advice);
    /// It also drops an answer that is on its way.
    void clear();
    /// A wanted hint is shown or on its way.
    bool isWanted() const { return m_request.has_value(); }

    QList<int> cells() const { return {m_advice.path.begin(), m_advice.path.end()}; }
    /// Lists the mentioned dots that are not on the path.
    QList<int> marked() const;
    int colour() const { return m_advice.colour; }
    QString reason() const { return m_advice.words; }
    /// Gives screen readers the reason and the path.
    QString spoken() const;

signals:
    void changed();

private:
    Advice m_advice;
    /// The search is cancelled once this is gone.
    std::optional<QObject> m_request;
};

} // namespace dotcade::connect
