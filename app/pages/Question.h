#pragma once

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace dotcade {

/// Asks the player before something that cannot be undone. The window shows it over the page.
class Question : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The window is given its Question")
    /// Empty while nothing is asked.
    Q_PROPERTY(QString text READ text NOTIFY changed)
    /// The words on the button that agrees. The other button is Cancel.
    Q_PROPERTY(QString action READ action NOTIFY changed)

public:
    struct Request {
        QString text;
        QString action;
        std::function<void()> agreed;
        std::function<void()> cancelled;
    };

    QString text() const { return m_request.text; }
    QString action() const { return m_request.action; }

    /// A change of page withdraws the question, so the callbacks may use the page that asks.
    void ask(Request request);
    void withdraw() { ask({}); }
    Q_INVOKABLE void answer(bool agrees);

signals:
    void changed();

private:
    Request m_request;
};

} // namespace dotcade
