#pragma once

#include "host/ChartModel.h"
#include "host/FigureList.h"
#include "rules/ConnectRules.h"

namespace dotcade::connect {

/// A round for the results screen: its figures, and a chart of its latest moves.
class RoundSummary : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The model owns the summary")
    Q_PROPERTY(dotcade::FigureList* figures READ figures CONSTANT)
    /// A bar for each move. A loop is marked in the colour that it cleared.
    Q_PROPERTY(dotcade::ChartModel* moves READ moves CONSTANT)

public:
    /// An endless round can have more moves than a chart has room for.
    static constexpr int MostBars = 60;

    void summarize(const ConnectRules& rules);

    FigureList* figures() { return &m_figures; }
    ChartModel* moves() { return &m_moves; }

private:
    void chart(const std::vector<Decision>& decisions);

    FigureList m_figures;
    ChartModel m_moves;
};

} // namespace dotcade::connect
