#pragma once

#include "host/ChartModel.h"
#include "host/FigureList.h"
#include "rules/ReactionRules.h"
#include "rules/Summary.h"

namespace dotcade::reaction {

/// One trial in a chart.
struct TrialMark {
    Q_GADGET
    Q_PROPERTY(int time MEMBER time)
    Q_PROPERTY(double across MEMBER across)
    Q_PROPERTY(double up MEMBER up)
    Q_PROPERTY(bool offScale MEMBER offScale)
    Q_PROPERTY(bool error MEMBER error)
    Q_PROPERTY(bool fastest MEMBER fastest)
    Q_PROPERTY(QString result MEMBER result)
    Q_PROPERTY(QString reading MEMBER reading)

public:
    /// Of a hit, in milliseconds; otherwise 0.
    int time = 0;
    /// When it ended, from 0 at the round's start to 1 at its end.
    double across = 0;
    /// Its height on the axis of times, from 0 to 1. An error is at the top.
    double up = 0;
    bool offScale = false;
    bool error = false;
    bool fastest = false;
    QString result;
    /// With its number.
    QString reading;

    bool operator==(const TrialMark&) const = default;
};

/// A finished round in figures, charts and words, for the results screen.
class RoundReport : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The model owns the report")
    Q_PROPERTY(QString headline MEMBER m_headline NOTIFY changed)
    /// How a long watch went, in one sentence. Empty for other rounds.
    Q_PROPERTY(QString alertness MEMBER m_alertness NOTIFY changed)
    /// How the score came about.
    Q_PROPERTY(QString scoring MEMBER m_scoring NOTIFY changed)
    Q_PROPERTY(dotcade::FigureList* figures READ figures CONSTANT)
    /// A TrialMark for each trial that was not voided.
    Q_PROPERTY(dotcade::RowList* marks READ marks CONSTANT)
    Q_PROPERTY(int slowest MEMBER m_slowest NOTIFY changed)
    /// The same trials in the order of play, and their times in ranges.
    Q_PROPERTY(dotcade::ChartModel* timeline READ timeline CONSTANT)
    Q_PROPERTY(dotcade::ChartModel* spread READ spread CONSTANT)

public:
    using QObject::QObject;

    void describe(const ReactionRules& rules);

    FigureList* figures() { return &m_figures; }
    /// From 0 to 1 on the axis of times. A time beyond the axis stays at its end.
    Q_INVOKABLE double heightOf(double time) const;
    RowListOf<TrialMark>* marks() { return &m_marks; }
    ChartModel* timeline() { return &m_timeline; }
    ChartModel* spread() { return &m_spread; }

signals:
    void changed();

private:
    static QList<Figure> figuresOf(const ReactionRules& rules, const Summary& summary);
    static QString scoringOf(const ReactionRules& rules, const Summary& summary);
    void chartSpread();
    QString rangeOf(int bin) const;
    void markTrials(const ReactionRules& rules, std::span<const double> times);

    QString m_headline;
    QString m_alertness;
    QString m_scoring;
    FigureList m_figures;
    RowListOf<TrialMark> m_marks;
    ChartModel m_timeline;
    ChartModel m_spread;
    int m_slowest = 0;
    Histogram m_histogram;
};

} // namespace dotcade::reaction
