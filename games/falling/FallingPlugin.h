#pragma once

#include "Rivals.h"
#include "host/GamePlugin.h"

#include <QObject>

namespace dotcade::falling {

class FallingPlugin : public QObject, public GamePlugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID DotcadeGamePlugin_iid)
    Q_INTERFACES(dotcade::GamePlugin)

public:
    GameInfo describe() const override;

private:
    static QList<RivalInfo> rivals(const Ladder& ladder, BotFactory (*botOn)(Rung));
};

} // namespace dotcade::falling
