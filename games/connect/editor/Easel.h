#pragma once

#include "board/DotList.h"
#include "host/RowList.h"
#include "rules/draft/Draft.h"

#include <QPointF>

namespace dotcade::connect {

struct EaselCell {
    Q_GADGET
    Q_PROPERTY(QString name MEMBER name)
    Q_PROPERTY(bool isGap MEMBER isGap)
    Q_PROPERTY(bool isOnIce MEMBER isOnIce)

public:
    QString name;
    bool isGap = false;
    bool isOnIce = false;

    bool operator==(const EaselCell&) const = default;
};

/// Holds the board that is being drawn, with its brush and its history. A stroke is one change, and what it
/// has painted falls when it ends.
class Easel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has one")
    Q_PROPERTY(int side READ side CONSTANT)
    /// This holds an EaselCell for each cell.
    Q_PROPERTY(dotcade::RowList* cells READ cells CONSTANT)
    Q_PROPERTY(dotcade::connect::DotList* dots READ dots CONSTANT)
    Q_PROPERTY(int brush READ brush WRITE setBrush NOTIFY brushChanged)
    /// The keys paint this cell.
    Q_PROPERTY(int cursor MEMBER m_cursor NOTIFY cursorChanged)
    Q_PROPERTY(bool canUndo READ canUndo NOTIFY shown)
    Q_PROPERTY(bool canRedo READ canRedo NOTIFY shown)

public:
    /// The five colours come before these.
    enum Brush { AnchorBrush = 5, IceBrush, GapBrush, EraseBrush };
    Q_ENUM(Brush)

    static int side() { return Side; }
    RowList* cells() { return &m_cells; }
    DotList* dots() { return &m_dots; }
    int brush() const { return m_brush; }
    void setBrush(int brush);
    bool canUndo() const { return m_present > 0; }
    bool canRedo() const { return m_present + 1 < m_history.size(); }

    /// This is settled, and leaves out a stroke that is under way.
    const puzzle::Draft& draft() const { return m_history[m_present]; }
    /// Starts a new history.
    void reset(const puzzle::Draft& draft);
    /// Lets this fall and take the board's place, as one change.
    void change(puzzle::Draft draft);

    /// A stroke goes through these points, which count cells from the top left corner.
    Q_INVOKABLE void strokeTo(QPointF point);
    Q_INVOKABLE void endStroke();
    Q_INVOKABLE void paint(int cell);
    /// Returns whether the key moved the cursor or painted its cell.
    Q_INVOKABLE bool pressKey(int key, const QString& text);
    Q_INVOKABLE void undo() { travel(-1); }
    Q_INVOKABLE void redo() { travel(1); }

signals:
    void brushChanged();
    void cursorChanged();
    void shown();
    /// The draft is another one now.
    void changed();
    void painted(int cell);
    void anchorLeft(int fromCell);

private:
    struct Stroke {
        puzzle::Draft draft;
        QPointF end;
        /// Ice that starts on ice takes it away.
        bool thaws = false;
    };

    void dab(QPointF point);
    char letterOver(puzzle::Draft::Piece piece, bool thaws) const;
    void travel(int steps);
    void show(const puzzle::Draft& draft);

    QList<puzzle::Draft> m_history{puzzle::Draft()};
    qsizetype m_present = 0;
    std::optional<Stroke> m_stroke;
    int m_brush = 0;
    /// Ice on an empty cell brings a dot of this colour.
    Colour m_lastColour = 0;
    Cell m_cursor = cellAt(Side - 1, 0);
    RowListOf<EaselCell> m_cells;
    DotList m_dots;
};

} // namespace dotcade::connect
