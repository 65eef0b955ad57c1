#pragma once

#include "AimReport.h"
#include "AimingModel.h"
#include "DotList.h"
#include "rules/FallingRules.h"

namespace dotcade::falling {

/// Shows the dots and what happens to them, and turns presses and the slider into commands.
class FallingModel : public dotcade::falling::AimingModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The plugin creates the model")
    Q_PROPERTY(dotcade::falling::DotList* dots READ dots CONSTANT)
    Q_PROPERTY(dotcade::falling::AimReport* report READ report CONSTANT)
    Q_PROPERTY(int speed READ speed NOTIFY speedChanged)
    Q_PROPERTY(int slowestSpeed READ slowestSpeed CONSTANT)
    Q_PROPERTY(int fastestSpeed READ fastestSpeed CONSTANT)
    Q_PROPERTY(bool hasSlider READ hasSlider CONSTANT)

public:
    FallingModel(Round& round, Preferences& preferences);

    DotList* dots() { return &m_dots; }
    /// Filled in when the round is over.
    AimReport* report() { return &m_report; }
    QString verdict() const override;
    QString advice() const override;

    /// In px/s.
    int speed() const { return m_speed; }
    int slowestSpeed() const { return SlowestSpeed; }
    int fastestSpeed() const { return FastestSpeed; }
    bool hasSlider() const { return rules().hasSlider(); }
    /// The player's choice on the slider, which later rounds remember.
    Q_INVOKABLE void chooseSpeed(int speed);

signals:
    void speedChanged();
    /// Places and sizes are in field units.
    void hit(QPointF centre, double radius, int colour, int points);

protected:
    void reload() override;
    void update() override;
    QList<Figure> liveFigures() const override;

private:
    FallingRules& rules() const { return static_cast<FallingRules&>(round()->rules()); }

    void show(const Appeared& event);
    void show(const Hit& event);
    void show(const Missed& event);
    void show(const Escaped& event);
    void showSpeed();
    void followPhase();
    bool awaitsRememberedSpeed() const;
    int rememberedSpeed() const;

    Preferences& m_preferences;
    DotList m_dots;
    AimReport m_report;
    int m_speed = 0;
};

} // namespace dotcade::falling
