#pragma once

#include "AimReport.h"
#include "DotList.h"
#include "host/GameModel.h"
#include "rules/FallingRules.h"

namespace dotcade::falling {

/// Shows the dots and what happens to them, and turns presses and the slider into commands.
class FallingModel : public dotcade::GameModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The plugin creates the model")
    Q_PROPERTY(dotcade::falling::DotList* dots READ dots CONSTANT)
    Q_PROPERTY(dotcade::falling::AimReport* report READ report CONSTANT)
    Q_PROPERTY(int speed READ speed NOTIFY speedChanged)
    Q_PROPERTY(int slowestSpeed READ slowestSpeed CONSTANT)
    Q_PROPERTY(int fastestSpeed READ fastestSpeed CONSTANT)
    Q_PROPERTY(bool hasSlider READ hasSlider CONSTANT)
    Q_PROPERTY(QPoint sight READ sight NOTIFY sightChanged)
    Q_PROPERTY(bool sightInUse READ isSightInUse NOTIFY sightChanged)

public:
    FallingModel(Round& round, Preferences& preferences);

    DotList* dots() { return &m_dots; }
    /// Filled in when the round is over.
    AimReport* report() { return &m_report; }
    QString verdict() const override;

    /// In px/s.
    int speed() const { return m_speed; }
    int slowestSpeed() const { return SlowestSpeed; }
    int fastestSpeed() const { return FastestSpeed; }
    bool hasSlider() const { return rules().hasSlider(); }
    /// The player's choice on the slider, which later rounds remember.
    Q_INVOKABLE void chooseSpeed(int speed);

    /// Where the keyboard presses, in field units.
    QPoint sight() const { return m_sight; }
    bool isSightInUse() const { return m_sightInUse; }

    void press(const Pointer& pointer) override;
    bool keyPress(const KeyPress& key) override;

signals:
    void speedChanged();
    void sightChanged();
    /// Places and sizes are in field units.
    void hit(QPointF centre, double radius, int colour, int points);
    void missed(QPointF point);
    void lifeLost(double x);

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
    void setSight(QPoint sight, bool inUse);
    void followPhase();
    bool awaitsRememberedSpeed() const;
    int rememberedSpeed() const;

    Preferences& m_preferences;
    DotList m_dots;
    AimReport m_report;
    int m_speed = 0;
    QPoint m_sight{FieldSize / 2, FieldSize / 2};
    bool m_sightInUse = false;
};

} // namespace dotcade::falling
