#pragma once

#include "Game.h"
#include "Settings.h"

#include <QtQml/qqmlregistration.h>

/// Shows QML the classes of folders that know nothing of it.
namespace dotcade {

struct ForeignGame {
    Q_GADGET
    QML_FOREIGN(dotcade::Game)
    QML_NAMED_ELEMENT(Game)
    QML_UNCREATABLE("The catalog creates games")
};

struct ForeignSettings {
    Q_GADGET
    QML_FOREIGN(dotcade::Settings)
    QML_NAMED_ELEMENT(Settings)
    QML_UNCREATABLE("The window is given its Settings")
};

} // namespace dotcade
