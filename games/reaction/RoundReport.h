#pragma once

#include "host/FigureList.h"
#include "rules/ReactionRules.h"
#include "rules/Summary.h"

namespace dotcade::reaction {

/// One trial in a chart.
struct TrialMark {
    Q_GADGET
    QML_ANONYMOUS
    Q_PROPERTY(int time MEMBER time)
    Q_PROPERTY(double x MEMBER x)
    Q_PROPERTY(double y MEMBER y)
    Q_PROPERTY(bool offScale MEMBER offScale)
    Q_PROPERTY(bool error MEMBER error)
    Q_PROPERTY(bool fastest MEMBER fastest)
    Q_PROPERTY(QString result MEMBER result)
    Q_PROPERTY(QString text MEMBER text)

public:
    /// Of a hit, in milliseconds; otherwise 0.
    int time = 0;
    /// When it ended, from 0 at the round's start to 1 at its end.
    double x = 0;
    /// Its height on the axis of times, from 0 to 1. An error is at the top.
    double y = 0;
    bool offScale = false;
    bool error = false;
    bool fastest = false;
    QString result;
    /// With its number.
    QString text;
};

/// A finished round in figures, charts and words, for the results screen.
class RoundReport : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The model owns the report")
    Q_PROPERTY(QString headline MEMBER m_headline NOTIFY changed)
    /// How the score came about.
    Q_PROPERTY(QString scoring MEMBER m_scoring NOTIFY changed)
    Q_PROPERTY(dotcade::FigureList* figures READ figures CONSTANT)
    /// A TrialMark for each trial that was not voided.
    Q_PROPERTY(QVariantList marks MEMBER m_marks NOTIFY changed)
    Q_PROPERTY(QString marksText MEMBER m_marksText NOTIFY changed)
    Q_PROPERTY(int slowest MEMBER m_slowest NOTIFY changed)
    Q_PROPERTY(QString duration MEMBER m_duration NOTIFY changed)
    /// The axis of times, for GridLines.
    Q_PROPERTY(QVariantList ticks READ ticks NOTIFY changed)
    /// The histogram, for a BarChart.
    Q_PROPERTY(QVariantList bins READ bins NOTIFY changed)
    Q_PROPERTY(int fullestBin READ fullestBin NOTIFY changed)
    Q_PROPERTY(QString binsText READ binsText NOTIFY changed)
    Q_PROPERTY(QString binsStart READ binsStart NOTIFY changed)
    Q_PROPERTY(QString binsEnd READ binsEnd NOTIFY changed)

public:
    using QObject::QObject;

    void describe(const ReactionRules& rules);

    FigureList* figures() { return &m_figures; }
    /// From 0 to 1 on the axis of times. A time beyond the axis stays at its end.
    Q_INVOKABLE double heightOf(double time) const;
    QVariantList ticks() const;
    QVariantList bins() const;
    int fullestBin() const;
    QString binsText() const;
    QString binsStart() const;
    QString binsEnd() const { return rangeOf(Histogram::Bins - 1); }

signals:
    void changed();

private:
    static QList<Figure> figuresOf(const ReactionRules& rules, const Summary& summary);
    static QString scoringOf(const ReactionRules& rules, const Summary& summary);
    QString rangeOf(int bin) const;
    void markTrials(const ReactionRules& rules, std::span<const double> times);

    QString m_headline;
    QString m_scoring;
    FigureList m_figures;
    QVariantList m_marks;
    QString m_marksText;
    int m_slowest = 0;
    QString m_duration;
    Histogram m_histogram;
};

} // namespace dotcade::reaction
