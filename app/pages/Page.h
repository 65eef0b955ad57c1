#pragma once

#include "core/Cue.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace dotcade {

/// The state behind one screen. The window shows the top one of Arcade's pages.
class Page : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Arcade opens pages")
    Q_PROPERTY(QString view READ view CONSTANT)

public:
    /// `view` is the QML file in qml/shell that shows this page, which it gets as `page`.
    explicit Page(QString view) : m_view(std::move(view)) {}

    QString view() const { return m_view; }

    /// A question for the player, if closing the page would lose something.
    virtual QString costOfLeaving() const { return {}; }
    /// The page is about to close, or the program is.
    virtual void leave() {}
    /// The player's attention has gone elsewhere.
    Q_INVOKABLE virtual void suspend() {}
    /// Whether the page used Escape. Otherwise the key goes back.
    virtual bool escape() { return false; }
    virtual bool ignoresPresses() const { return false; }

signals:
    /// Asks for another page on top of this one, and hands it over.
    void opened(dotcade::Page* page);
    void closed();
    void sounded(const dotcade::Cue& cue);

private:
    QString m_view;
};

} // namespace dotcade
