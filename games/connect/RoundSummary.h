#pragma once

#include "host/FigureList.h"
#include "rules/ConnectRules.h"

namespace dotcade::connect {

/// A round for the results screen: its figures, and as rows its latest moves.
class RoundSummary : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The model owns the summary")
    Q_PROPERTY(dotcade::FigureList* figures READ figures CONSTANT)
    Q_PROPERTY(int mostPoints READ mostPoints NOTIFY changed)

public:
    enum Role { NumberRole = Qt::UserRole, PointsRole, ColourRole, ByLoopRole };
    /// An endless round can have more moves than a chart has room for.
    static constexpr int MostRows = 60;

    using QAbstractListModel::QAbstractListModel;

    void summarize(const ConnectRules& rules);

    FigureList* figures() { return &m_figures; }
    /// Among the rows.
    int mostPoints() const;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

signals:
    void changed();

private:
    FigureList m_figures;
    std::vector<Clearing> m_moves;
    int m_movesLeftOut = 0;
};

} // namespace dotcade::connect
