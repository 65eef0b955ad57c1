#pragma once

#include "Clipboard.h"
#include "Display.h"
#include "Store.h"

#include <QtQml/qqmlregistration.h>

namespace dotcade {

/// Tells the screens what the platform can do.
class System : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(bool hasFileDialog READ hasFileDialog CONSTANT)
    Q_PROPERTY(bool hasShareSheet READ hasShareSheet CONSTANT)
    Q_PROPERTY(bool ownsWindow READ ownsWindow CONSTANT)
    Q_PROPERTY(bool offersKeyboard READ offersKeyboard CONSTANT)
    Q_PROPERTY(bool keepsBackups READ keepsBackups CONSTANT)

public:
    static bool hasFileDialog() { return platform::hasFileDialog(); }
    static bool hasShareSheet() { return platform::hasShareSheet(); }
    static bool ownsWindow() { return platform::ownsWindow(); }
    static bool offersKeyboard() { return platform::offersKeyboard(); }
    static bool keepsBackups() { return platform::storeCanTear(); }
};

} // namespace dotcade
