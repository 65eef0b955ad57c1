#pragma once

#include "InputClock.h"
#include "OnsetLatch.h"
#include "host/GameModel.h"
#include "rules/ReactionRules.h"

#include <QRectF>

namespace dotcade::reaction {

/// Shows the trial under way, and turns a press into a timed response.
class ReactionModel : public dotcade::GameModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The plugin creates the model")
    Q_PROPERTY(Stage stage READ stage NOTIFY changed)
    Q_PROPERTY(QRectF box READ box NOTIFY changed)
    Q_PROPERTY(QString time READ time NOTIFY changed)
    Q_PROPERTY(bool canStart READ canStart NOTIFY changed)
    Q_PROPERTY(bool hasPlayed READ hasPlayed NOTIFY changed)

public:
    enum Stage { Idle, Waiting, Showing, Hit, FalseStart, TimeOut };
    Q_ENUM(Stage)

    explicit ReactionModel(Round& round);

    Stage stage() const;
    /// Where the stimulus appears, in field units.
    QRectF box() const;
    /// In milliseconds, ready to show. Empty while there is none.
    QString time() const;
    QString verdict() const override;
    bool canStart() const;
    /// Whether this model has seen a try to its end.
    bool hasPlayed() const { return m_hasPlayed; }

    /// Starts the round, or asks for another if it is over.
    Q_INVOKABLE void start();

    void press(const Pointer& pointer) override;
    bool keyPress(const KeyPress& key) override;

    /// A TimingProbe feeds these two.
    std::shared_ptr<OnsetLatch> onsetLatch() const { return m_onsetLatch; }
    InputClock& inputClock() { return m_inputClock; }

protected:
    void reload() override;
    void update() override;
    QList<Figure> liveFigures() const override { return {}; }

private:
    const ReactionRules& rules() const;
    void answer(std::optional<int> target, Device device, quint64 timestamp);

    std::shared_ptr<OnsetLatch> m_onsetLatch;
    InputClock m_inputClock;
    std::size_t m_trialsSeen = 0;
    bool m_hasPlayed = false;
};

} // namespace dotcade::reaction
