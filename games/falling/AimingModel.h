#pragma once

#include "host/GameModel.h"

namespace dotcade::falling {

/// What the models of all modes share: pointers and the keyboard's sight become presses, and the last life
/// is seen and heard.
class AimingModel : public dotcade::GameModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The plugin creates the model")
    Q_PROPERTY(QPoint sight READ sight NOTIFY sightChanged)
    Q_PROPERTY(bool sightInUse READ isSightInUse NOTIFY sightChanged)

public:
    explicit AimingModel(Round& round);

    /// Where the keyboard presses, in field units.
    QPoint sight() const { return m_sight; }
    bool isSightInUse() const { return m_sightInUse; }

    void press(const Pointer& pointer) override;
    bool keyPress(const KeyPress& key) override;

signals:
    void sightChanged();
    /// In field units.
    void missed(QPointF point);
    void lifeLost(double x);

protected:
    static Figure livesFigure(int lives);
    void showLostLife(double x, int livesLeft);
    /// Call it on every update. On the last life it sounds once a second.
    void beatHeart(int lives);

private:
    void setSight(QPoint sight, bool inUse);

    QPoint m_sight{FieldSize / 2, FieldSize / 2};
    bool m_sightInUse = false;
    Millis m_second = 0;
};

} // namespace dotcade::falling
