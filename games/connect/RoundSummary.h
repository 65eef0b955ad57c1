#pragma once

#include "host/FigureList.h"
#include "rules/ConnectRules.h"

namespace dotcade::connect {

/// A round for the results screen: its figures, and a chart of its latest moves.
class RoundSummary : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The model owns the summary")
    Q_PROPERTY(dotcade::FigureList* figures READ figures CONSTANT)
    Q_PROPERTY(QVariantList points READ points NOTIFY changed)
    Q_PROPERTY(int best READ best NOTIFY changed)

public:
    /// An endless round can have more moves than a chart has room for.
    static constexpr int MostBars = 60;

    void summarize(const ConnectRules& rules);

    FigureList* figures() { return &m_figures; }
    /// For a BarChart, with `number`, `colour` and `byLoop` added to each.
    QVariantList points() const { return m_points; }
    /// The position of the tallest bar.
    int best() const { return m_best; }

signals:
    void changed();

private:
    void chart(const std::vector<Turn>& turns);

    FigureList m_figures;
    QVariantList m_points;
    int m_best = 0;
};

} // namespace dotcade::connect
