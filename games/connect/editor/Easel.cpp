#include "editor/Easel.h"

#include "Wording.h"

#include <QLineF>

namespace dotcade::connect {

using puzzle::Draft;

void Easel::setBrush(int brush)
{
    m_brush = brush;
    m_lastColour = brush < ColourCount ? static_cast<Colour>(brush) : m_lastColour;
    emit brushChanged();
}

void Easel::reset(const Draft& draft)
{
    m_stroke.reset();
    m_history = {draft};
    m_present = 0;
    m_dots.clear();
    show(draft);
}

void Easel::change(Draft draft)
{
    m_stroke.reset();
    show(draft); // The view must know a new dot before it can show it falling.
    for (const Cell cell : draft.settle()) {
        emit anchorLeft(cell);
    }
    const bool isNew = !draft.looksLike(this->draft());
    if (isNew) {
        m_history.resize(++m_present);
        m_history.append(draft);
    }
    show(this->draft());
    if (isNew) {
        emit changed();
    }
}

void Easel::strokeTo(QPointF point)
{
    // A quick finger skips cells, so the way from its last point is painted too.
    constexpr double DabsPerCell = 3;
    const QLineF way(m_stroke ? m_stroke->end : point, point);
    const int dabs = 1 + static_cast<int>(way.length() * DabsPerCell);
    for (int step = 1; step <= dabs; ++step) {
        dab(way.pointAt(static_cast<double>(step) / dabs));
    }
}

void Easel::endStroke()
{
    if (m_stroke) {
        change(m_stroke->draft);
    }
}

void Easel::paint(int cell)
{
    endStroke();
    strokeTo({columnOf(cell) + 0.5, rowOf(cell) + 0.5});
    endStroke();
}

bool Easel::pressKey(int key, const QString& text)
{
    static const QList<int> arrows{Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left};
    const char typed = text.size() == 1 ? text.front().toLatin1() : '\0';
    const char letter = key == Qt::Key_Delete || key == Qt::Key_Backspace ? '.' : typed;
    if (arrows.contains(key)) {
        m_cursor = neighbour(m_cursor, Directions[arrows.indexOf(key)]).value_or(m_cursor);
        emit cursorChanged();
    } else if (key == Qt::Key_Space || key == Qt::Key_Return || key == Qt::Key_Enter) {
        paint(m_cursor);
    } else if (puzzle::Letters.find(letter) != std::string_view::npos) {
        Draft typedOn = draft();
        typedOn.put(m_cursor, letter);
        emit painted(m_cursor);
        change(typedOn);
    } else {
        return false;
    }
    return true;
}

void Easel::dab(QPointF point)
{
    if (m_stroke) {
        m_stroke->end = point;
    }
    if (std::min(point.x(), point.y()) < 0 || std::max(point.x(), point.y()) >= Side) {
        return;
    }
    const Cell cell = cellAt(static_cast<int>(point.y()), static_cast<int>(point.x()));
    if (!m_stroke) {
        m_stroke = {draft(), point, draft().at(cell).isOnIce()};
    }
    const Draft::Piece piece = m_stroke->draft.at(cell);
    if (const char letter = letterOver(piece, m_stroke->thaws); letter != piece.letter) {
        m_stroke->draft.put(cell, letter);
        show(m_stroke->draft);
        emit painted(cell);
    }
}

char Easel::letterOver(Draft::Piece piece, bool thaws) const
{
    switch (m_brush) {
    case AnchorBrush:
        return '@';
    case GapBrush:
        return '#';
    case EraseBrush:
        return '.';
    case IceBrush:
        if (piece.isDot()) {
            return Draft::letterOf(piece.colour(), !thaws);
        }
        return piece.letter == '.' && !thaws ? Draft::letterOf(m_lastColour, true) : piece.letter;
    default:
        return Draft::letterOf(m_lastColour, piece.isOnIce());
    }
}

void Easel::travel(int steps)
{
    endStroke();
    if (m_present + steps >= 0 && m_present + steps < m_history.size()) {
        m_present += steps;
        show(draft());
        emit changed();
    }
}

void Easel::show(const Draft& draft)
{
    QList<EaselCell> cells;
    Grid<Dot> dots;
    for (Cell cell = 0; cell < CellCount; ++cell) {
        const Draft::Piece piece = draft.at(cell);
        const bool isGap = piece.letter == '#';
        const QString content = isGap ? tr("gap") : Wording::content(piece.colour(), piece.isOnIce());
        cells.append({Wording::cell(cell, content), isGap, piece.isOnIce()});
        dots[cell].id = piece.id;
        dots[cell].colour = piece.colour();
    }
    m_cells.setRows(cells);
    m_dots.show(dots, DotList::Entry::InPlace);
    emit shown();
}

} // namespace dotcade::connect
