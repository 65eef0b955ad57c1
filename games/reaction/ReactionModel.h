#pragma once

#include "InputClock.h"
#include "OnsetLatch.h"
#include "RoundReport.h"
#include "UsualRange.h"
#include "host/GameModel.h"
#include "rules/ReactionRules.h"

#include <QRectF>

namespace dotcade::reaction {

/// Shows the trial under way, and turns a press into a timed response.
class ReactionModel : public dotcade::GameModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The plugin creates the model")
    Q_PROPERTY(dotcade::reaction::ReactionModel::Stage stage READ stage NOTIFY changed)
    Q_PROPERTY(int boxCount READ boxCount CONSTANT)
    Q_PROPERTY(QStringList keys READ keys CONSTANT)
    Q_PROPERTY(QRectF box READ box NOTIFY changed)
    Q_PROPERTY(bool stopSign READ isStopSign NOTIFY changed)
    Q_PROPERTY(bool singleTrial READ isSingleTrial CONSTANT)
    Q_PROPERTY(double progress READ progress NOTIFY changed)
    Q_PROPERTY(QString prompt READ prompt NOTIFY changed)
    Q_PROPERTY(QString touchPrompt READ touchPrompt NOTIFY changed)
    Q_PROPERTY(QString feedback READ feedback NOTIFY changed)
    Q_PROPERTY(QString spokenFeedback READ spokenFeedback NOTIFY changed)
    Q_PROPERTY(bool erred READ hasErred NOTIFY changed)
    Q_PROPERTY(QString unranked READ unranked NOTIFY changed)
    Q_PROPERTY(QString time READ time NOTIFY changed)
    Q_PROPERTY(bool canStart READ canStart NOTIFY changed)
    Q_PROPERTY(bool hasPlayed READ hasPlayed NOTIFY changed)
    Q_PROPERTY(dotcade::reaction::RoundReport* report READ report CONSTANT)
    Q_PROPERTY(dotcade::reaction::UsualRange* usualRange READ usualRange CONSTANT)

public:
    /// A single trial ends as Hit, FalseStart or TimeOut, and any other round as Finished.
    enum Stage { Idle, Waiting, Showing, Hit, FalseStart, TimeOut, Finished };
    Q_ENUM(Stage)

    explicit ReactionModel(Round& round);

    Stage stage() const;
    /// Where a stimulus can appear: rectangles in field units.
    int boxCount() const;
    Q_INVOKABLE QRectF boxArea(int index) const;
    /// The key of each box, where there are several.
    QStringList keys() const;
    /// Where this trial's stimulus appears.
    QRectF box() const;
    bool isStopSign() const { return rules().stimulus().isStopSign; }

    bool isSingleTrial() const { return rules().protocol().length == 1; }
    /// From 0 to 1.
    double progress() const;
    /// What to do, until the first trial has shown it.
    QString prompt(bool byTouch = false) const;
    QString touchPrompt() const { return prompt(true); }
    /// How the last trial went, for a moment after it.
    QString feedback() const;
    /// The same in full, for a screen reader.
    QString spokenFeedback() const;
    /// Whether the last trial was an error.
    bool hasErred() const;
    QString unranked() const;

    /// The score in milliseconds, ready to show. Empty while there is none.
    QString time() const;
    QString verdict() const override;
    bool canStart() const;
    /// Whether this model has seen a try to its end.
    bool hasPlayed() const { return m_hasPlayed; }

    RoundReport* report() { return &m_report; }
    UsualRange* usualRange() { return &m_usualRange; }
    void compareWith(const QList<RoundRecord>& earlier) override;

    /// Starts the round, or asks for another if it is over.
    Q_INVOKABLE void start();

    void press(const Pointer& pointer) override;
    bool keyPress(const KeyPress& key) override;
    bool claims(Qt::Key place) const override;

    /// A TimingProbe feeds these two.
    std::shared_ptr<OnsetLatch> onsetLatch() const { return m_onsetLatch; }
    InputClock& inputClock() { return m_inputClock; }

protected:
    void reload() override;
    void update() override;
    QList<Figure> liveFigures() const override;

private:
    const ReactionRules& rules() const;
    bool hasEnded() const;
    void answer(std::optional<int> target, Device device, quint64 timestamp);

    std::shared_ptr<OnsetLatch> m_onsetLatch;
    InputClock m_inputClock;
    RoundReport m_report;
    UsualRange m_usualRange;
    std::size_t m_trialsSeen = 0;
    /// When a stimulus last went by itself.
    std::optional<Instant> m_expiredAt;
    bool m_wasShowing = false;
    bool m_hasPlayed = false;
};

} // namespace dotcade::reaction
