#pragma once

#include <QQuickItem>

namespace dotcade {

/// Lets the arrow keys move the focus between controls as they lie on screen. See
/// `ScrollArea.arrowsMoveFocus`.
class ArrowFocus : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    /// False if the key is no arrow, or if no control inside `area` lies that way.
    Q_INVOKABLE static bool step(QQuickItem* area, int key);
};

} // namespace dotcade
