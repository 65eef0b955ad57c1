#pragma once

#include "host/GamePlugin.h"

#include <QObject>

namespace dotcade::reaction {

class ReactionPlugin : public QObject, public GamePlugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID DotcadeGamePlugin_iid)
    Q_INTERFACES(dotcade::GamePlugin)

public:
    GameInfo describe() const override;
    QList<QVariantList> trials(const Rules& rules) const override;
};

} // namespace dotcade::reaction
