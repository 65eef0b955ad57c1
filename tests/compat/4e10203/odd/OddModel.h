#pragma once

#include "host/GameModel.h"
#include "rules/OddRules.h"

namespace dotcade::odd {

class OddModel : public dotcade::GameModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The plugin creates the model")
    Q_PROPERTY(int oddCell READ oddCell NOTIFY changed)
    Q_PROPERTY(int colour READ colour NOTIFY changed)

public:
    using GameModel::GameModel;

    int oddCell() const { return rules().oddCell(); }
    int colour() const { return rules().colour(); }

    void press(const Pointer& pointer) override
    {
        const QPointF cell = pointer.position * Side / FieldSize;
        round()->submit({.args = {static_cast<int>(cell.y()) * Side + static_cast<int>(cell.x())}});
    }

private:
    const OddRules& rules() const { return static_cast<const OddRules&>(round()->rules()); }
};

} // namespace dotcade::odd
