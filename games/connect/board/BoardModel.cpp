#include "board/BoardModel.h"

#include "Wording.h"
#include "board/Cues.h"

namespace dotcade::connect {
namespace {

using namespace std::chrono_literals;

constexpr auto RetraceLinkTime = 70ms;
constexpr auto RetraceHoldTime = 220ms;
constexpr int LargestCell = 112;

std::optional<Direction> directionOf(Qt::Key key)
{
    switch (key) {
    case Qt::Key_Up:
        return Direction::Up;
    case Qt::Key_Right:
        return Direction::Right;
    case Qt::Key_Down:
        return Direction::Down;
    case Qt::Key_Left:
        return Direction::Left;
    default:
        return {};
    }
}

} // namespace

BoardModel::BoardModel(Round& round, int rows, int columns, CellSet cells)
    : GameModel(round), m_rows(rows), m_columns(columns)
{
    for (Cell cell = 0; cell < CellCount; ++cell) {
        if (cells[cell]) {
            m_cells.append(cell);
        }
    }
    m_cursor = m_cells.first();
    m_retraceTimer.setSingleShot(true);
    connect(&m_retraceTimer, &QTimer::timeout, this, &BoardModel::retraceNextLink);
    connect(this, &BoardModel::boardChanged, this, &BoardModel::lessonPathChanged);
    connect(this, &GameModel::lessonLearnt, this, &BoardModel::lessonPathChanged);
    connect(&m_chain, &Chain::linked, this, &BoardModel::soundChain);
    connect(&m_chain, &Chain::unlinked, this, &BoardModel::soundChain);
    connect(&m_hint, &Hint::changed, this, [this] { Announcer::say(m_hint.spoken()); });
    connect(&round, &Round::phaseChanged, this, [this] {
        if (!this->round()->isRunning()) {
            m_hint.clear();
        }
    });
}

int BoardModel::cellSize() const
{
    return std::min(LargestCell, Side * CellSize / std::max(m_rows + (m_rows < Side ? 1 : 0), m_columns));
}

QPointF BoardModel::placeOf(int cell) const
{
    return toField(centreOf(cell));
}

QList<int> BoardModel::colours() const
{
    return m_dealt ? QList<int>(m_board.colours().begin(), m_board.colours().end()) : QList<int>();
}

QStringList BoardModel::cellNames() const
{
    QStringList names;
    for (Cell cell = 0; m_dealt && cell < CellCount; ++cell) {
        names.append(Wording::cell(cell, Wording::content(m_board[cell], isOnIce(cell))));
    }
    return names;
}

QList<int> BoardModel::lessonPath() const
{
    const Path path = isTeaching() && m_dealt ? firstLesson() : Path();
    return {path.begin(), path.end()};
}

Path BoardModel::firstLesson() const
{
    for (Cell cell = 0; cell < CellCount; ++cell) {
        for (const Direction direction : {Direction::Right, Direction::Down}) {
            if (const std::optional<Cell> next = neighbour(cell, direction);
                next && m_board.isMove({cell, *next})) {
                return {cell, *next};
            }
        }
    }
    return {};
}

void BoardModel::askForHint()
{
    if (round()->isInteractive() && !m_hint.isWanted()) {
        giveHelp([this] { round()->submit(hintCommand()); });
    }
}

void BoardModel::press(const Pointer& pointer)
{
    const std::optional<Cell> cell = cellUnder(toLayout(pointer).position);
    if (cell && m_board.canExtend({}, *cell) && !isLinking()) {
        m_waitingFingers.erase(pointer.id);
        beginDrag(Drag(toLayout(pointer)));
    }
}

void BoardModel::move(const Pointer& pointer)
{
    const QPointF position = toLayout(pointer).position;
    // Of the fingers on the board, the one that plays is the first to leave its dot.
    const auto waiting = m_waitingFingers.find(pointer.id);
    if (waiting != m_waitingFingers.end() && !isLinking() && waiting->second.isLeftAt(position)) {
        beginDrag(m_waitingFingers.extract(waiting).mapped());
    }
    if (m_drag && m_drag->follows(pointer)) {
        for (const Cell cell : m_drag->moveTo(position)) {
            m_chain.reach(cell, m_board);
        }
        emit dragChanged();
    }
}

void BoardModel::release(const Pointer& pointer)
{
    move(pointer);
    m_waitingFingers.erase(pointer.id);
    if (m_drag && m_drag->follows(pointer)) {
        commitChain();
    }
}

void BoardModel::cancel()
{
    m_waitingFingers.clear();
    finishRetracing();
    dropChain();
}

bool BoardModel::keyPress(const KeyPress& key)
{
    const std::optional<Direction> direction = directionOf(key.key);
    if (!direction && key.key != Qt::Key_Space && key.key != Qt::Key_Backspace) {
        return false;
    }
    if (m_drag || (key.key == Qt::Key_Space && key.isRepeat)) {
        return true;
    }
    finishRetracing();
    if (direction) {
        steer(*direction);
    } else if (key.key == Qt::Key_Backspace) {
        m_chain.undo();
        placeCursor(m_chain.isEmpty() ? m_cursor : m_chain.path().back());
    } else if (m_chain.isEmpty()) {
        m_chain.reach(m_cursor, m_board);
    } else {
        commitChain();
    }
    return true;
}

void BoardModel::clearBoard()
{
    m_retraced.reset();
    m_retraceTimer.stop();
    dropChain();
    m_dots.clear();
    m_hint.clear();
    if (round()->phase() == Round::Ready) {
        m_dealt = false;
        emit boardChanged();
    }
}

void BoardModel::showBoard(const Grid<Dot>& dots, DotList::Entry entry, bool shuffled)
{
    // First, since it decides how the view moves the dots.
    if (std::exchange(m_shuffled, shuffled) != shuffled) {
        emit shuffledChanged();
    }
    Grid<Colour> colours{};
    std::ranges::transform(dots, colours.begin(), &Dot::colour);
    m_board = Board(colours);
    m_dealt = true;
    m_dots.show(dots, entry);
    emit boardChanged();
}

void BoardModel::showClearing(const Moved& move)
{
    const Clearing& clearing = move.clearing;
    showBoard(move.dots, DotList::Entry::FromAbove, move.reshuffled);
    for (Cell cell = 0; cell < CellCount; ++cell) {
        if (clearing.cells[cell]) {
            emit dotCleared(placeOf(cell), clearing.colour, clearing.byLoop);
        }
    }
    emit sounded(cues::pops(clearing));
    if (clearing.byLoop) {
        emit sounded(cues::loopChord());
        emit flashed(clearing.colour);
    }
    emit sounded(move.reshuffled ? cues::reshuffle() : cues::drops(clearing));
}

void BoardModel::present(const Path& path, const std::function<void()>& show)
{
    cancel();
    m_hint.clear();
    if (round()->isSpectating()) {
        m_retraced = {path, show};
        retraceNextLink();
    } else {
        show();
    }
}

void BoardModel::finishRetracing()
{
    if (const std::optional<Retrace> retraced = std::exchange(m_retraced, std::nullopt)) {
        m_retraceTimer.stop();
        dropChain();
        retraced->show();
    }
}

QPointF BoardModel::toField(QPointF layout) const
{
    return (layout - middle()) * cellSize() / CellSize + QPointF(FieldSize, FieldSize) / 2;
}

Pointer BoardModel::toLayout(Pointer pointer) const
{
    pointer.position =
        (pointer.position - QPointF(FieldSize, FieldSize) / 2) * CellSize / cellSize() + middle();
    return pointer;
}

QPointF BoardModel::middle() const
{
    return (centreOf(0) + centreOf(cellAt(m_rows - 1, m_columns - 1))) / 2;
}

void BoardModel::soundChain()
{
    if (!m_chain.isEmpty()) {
        emit sounded(cues::chain(m_chain.length()));
    }
    if (round()->isInteractive()) {
        Announcer::say(m_chain.isClosed() ? tr("Loop closed") : tr("%n linked", nullptr, m_chain.length()));
    }
}

void BoardModel::beginDrag(const Drag& drag)
{
    if (m_drag && m_drag->pointerId() != drag.pointerId()) {
        m_waitingFingers.insert_or_assign(m_drag->pointerId(), *m_drag);
    }
    finishRetracing();
    dropChain();
    if (const std::optional<Cell> cell = cellUnder(drag.position())) {
        m_drag = drag;
        m_chain.reach(*cell, m_board);
        emit dragChanged();
    }
}

void BoardModel::commitChain()
{
    const Path path = m_chain.path();
    dropChain();
    if (path.size() > 1) {
        learn(1);
        round()->submit(toCommand(path));
    } else {
        Announcer::say(tr("%n linked", nullptr, 0));
    }
}

void BoardModel::dropChain()
{
    if (std::exchange(m_drag, std::nullopt)) {
        emit dragChanged();
    }
    m_chain.clear();
}

void BoardModel::steer(Direction direction)
{
    std::optional<Cell> next = neighbour(m_cursor, direction);
    while (next && !m_cells.contains(*next)) {
        next = m_chain.isEmpty() ? neighbour(*next, direction) : std::nullopt;
    }
    if (next && (m_chain.isEmpty() || m_chain.reach(*next, m_board))) {
        placeCursor(*next);
    } else {
        Announcer::say(next ? tr("Cannot link to %1").arg(Wording::content(m_board[*next], isOnIce(*next)))
                            : tr("Edge of the board"));
    }
}

void BoardModel::placeCursor(Cell cell)
{
    if (std::exchange(m_cursor, cell) != cell) {
        emit cursorChanged();
    }
}

void BoardModel::retraceNextLink()
{
    const Path& path = m_retraced->path;
    if (m_chain.path() != path && m_chain.reach(path[m_chain.length()], m_board)) {
        const auto time = m_chain.path() == path ? RetraceHoldTime : RetraceLinkTime;
        m_retraceTimer.start(std::chrono::round<std::chrono::milliseconds>(time / round()->clock().rate()));
    } else {
        finishRetracing();
    }
}

} // namespace dotcade::connect
