#pragma once

#include "rules/Board.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace dotcade::connect {

/// The path being drawn, whether by pointer, keyboard or a watched player.
class Chain : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The model owns the chain")
    Q_PROPERTY(QList<int> cells READ cells NOTIFY changed)
    Q_PROPERTY(QList<bool> coverage READ coverage NOTIFY changed)
    Q_PROPERTY(int colour READ colour NOTIFY changed)
    Q_PROPERTY(bool closed READ isClosed NOTIFY changed)

public:
    const Path& path() const { return m_path; }
    QList<int> cells() const { return {m_path.begin(), m_path.end()}; }
    /// For each cell of the board, whether it is linked.
    QList<bool> coverage() const;
    int length() const { return static_cast<int>(m_path.size()); }
    bool isEmpty() const { return m_path.empty(); }
    /// It outlasts the path, so that whatever fades out keeps its colour.
    int colour() const { return m_colour; }
    bool isClosed() const { return isLoop(m_path); }

    /// Links the cell, or undoes a link if it is the previous one. False if the board allows neither.
    bool reach(Cell cell, const Board& board);
    /// Lets go of the last dot.
    void undo();
    void clear();

signals:
    void changed();
    void linked(int cell);
    void unlinked();

private:
    Path m_path;
    Colour m_colour = 0;
};

} // namespace dotcade::connect
