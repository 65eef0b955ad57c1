#pragma once

#include "core/Cue.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace dotcade {

/// A page holds the state behind one screen. Derive from it, take what you use in the constructor, and fetch
/// in `load`. docs/contributing.md has the steps.
class Page : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The navigator opens pages")
    Q_PROPERTY(QString screen READ screen CONSTANT)

public:
    /// `screen` is the file under qml/shell that shows this page, which it gets as `page`.
    explicit Page(QString screen) : m_screen(std::move(screen)) {}

    QString screen() const { return m_screen; }

    /// Fetches what the page shows. It is called whenever the page comes to the top, and while it is there
    /// whenever the store, the player or the language changes. A covered page is never asked.
    virtual void load() {}
    /// Another page has opened on top of this one, or has closed again. A covered page stops its timers.
    virtual void setCovered(bool /*covered*/) {}
    /// The player's attention has gone to another window, or to a question.
    virtual void suspend() {}
    /// Turning the screen moves everything on it.
    virtual void noteScreenTurned() {}
    /// Gives the code that this page came from, if nothing else could bring it back.
    virtual QString openingCode() const { return {}; }
    /// A question for the player, if closing the page would lose something.
    virtual QString costOfLeaving() const { return {}; }
    /// The page is about to close, or the program is.
    virtual void leave() {}
    /// Returns whether the page used Escape. Otherwise the key goes back.
    virtual bool escape() { return false; }
    /// Says whether the screen has just changed by itself, so that a press anywhere was meant for the one
    /// before.
    virtual bool ignoresPresses() const { return false; }

signals:
    void sounded(const dotcade::Cue& cue);

private:
    QString m_screen;
};

} // namespace dotcade
