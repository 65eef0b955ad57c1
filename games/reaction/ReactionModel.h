#pragma once

#include "RoundReport.h"
#include "TimedModel.h"
#include "UsualRange.h"
#include "rules/ReactionRules.h"

#include <QRectF>

namespace dotcade::reaction {

/// Shows the trial under way, and turns a press into a timed response.
class ReactionModel : public dotcade::reaction::TimedModel {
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
    Q_PROPERTY(QString lastSeconds READ lastSeconds NOTIFY changed)
    Q_PROPERTY(QString time READ time NOTIFY changed)
    Q_PROPERTY(QStringList recentTimes READ recentTimes NOTIFY recentTimesChanged)
    Q_PROPERTY(QString spokenRecentTimes READ spokenRecentTimes NOTIFY recentTimesChanged)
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

    /// Says that a long watch is about to end. Empty until then.
    QString lastSeconds() const;
    /// The score in milliseconds, ready to show. Empty while there is none.
    QString time() const;
    QString verdict() const override;
    QString advice() const override;
    /// Of the last few single trials, oldest first.
    QStringList recentTimes() const { return m_recentTimes; }
    QString spokenRecentTimes() const { return m_recentTimes.join("; "); }
    /// Whether this model has seen a try to its end.
    bool hasPlayed() const { return m_hasPlayed; }

    RoundReport* report() { return &m_report; }
    UsualRange* usualRange() { return &m_usualRange; }
    void compareWith(const QList<RoundRecord>& earlier) override;

    /// As `start`, but a double click on the box neither skips a result nor makes a false start.
    Q_INVOKABLE void startFromBox();

    void press(const Pointer& pointer) override;
    bool keyPress(const KeyPress& key) override;
    bool claims(Qt::Key place) const override;

signals:
    void recentTimesChanged();

protected:
    void reload() override;
    void update() override;
    QList<Figure> liveFigures() const override;

private:
    const ReactionRules& rules() const;
    void answer(std::optional<int> target, Device device, quint64 timestamp);
    void rememberTry();
    /// As the last trial ended, if a long watch had few. A running clock could be taken for the box.
    std::optional<int> fewSecondsLeft() const;
    void signalLastSeconds();

    RoundReport m_report;
    UsualRange m_usualRange;
    std::size_t m_trialsSeen = 0;
    /// When a stimulus last went by itself.
    std::optional<Instant> m_expiredAt;
    /// When the last single trial ended.
    std::optional<Instant> m_endedAt;
    /// Until when a pointer is ignored.
    std::optional<Instant> m_deafUntil;
    QStringList m_recentTimes;
    bool m_wasShowing = false;
    bool m_hasPlayed = false;
    bool m_saidLastSeconds = false;
};

} // namespace dotcade::reaction
