#include "board/ConnectModel.h"

#include "Wording.h"
#include "board/Cues.h"

#include <QLocale>

namespace dotcade::connect {
namespace {

using namespace std::chrono_literals;

constexpr auto RetraceLinkTime = 70ms;
constexpr auto RetraceHoldTime = 220ms;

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

ConnectModel::ConnectModel(Round& round) : GameModel(round)
{
    m_retraceTimer.setSingleShot(true);
    connect(&m_retraceTimer, &QTimer::timeout, this, &ConnectModel::retraceNextLink);
    connect(&round, &Round::phaseChanged, this, &ConnectModel::followPhase);
    connect(&m_chain, &Chain::linked, this, &ConnectModel::soundChain);
    connect(&m_chain, &Chain::unlinked, this, &ConnectModel::soundChain);
    connect(&m_hint, &Hint::changed, this, [this] { Announcer::say(m_hint.spoken()); });
}

QString ConnectModel::verdict() const
{
    return round()->phase() == Round::Over && rules().moves() == 0 ? tr("No dots linked") : QString();
}

void ConnectModel::askForHint()
{
    if (round()->isInteractive() && !m_hint.isWanted()) {
        giveHelp([this] { round()->submit(hintCommand()); });
    }
}

void ConnectModel::press(const Pointer& pointer)
{
    if (cellUnder(pointer.position) && !isLinking()) {
        m_waitingFingers.erase(pointer.id);
        beginDrag(Drag(pointer));
    }
}

void ConnectModel::move(const Pointer& pointer)
{
    // Of the fingers on the board, the one that plays is the first to leave its dot.
    const auto waiting = m_waitingFingers.find(pointer.id);
    if (waiting != m_waitingFingers.end() && !isLinking() && waiting->second.isLeftAt(pointer.position)) {
        beginDrag(m_waitingFingers.extract(waiting).mapped());
    }
    if (m_drag && m_drag->follows(pointer)) {
        for (const Cell cell : m_drag->moveTo(pointer.position)) {
            m_chain.reach(cell, m_board);
        }
        emit dragChanged();
    }
}

void ConnectModel::release(const Pointer& pointer)
{
    move(pointer);
    m_waitingFingers.erase(pointer.id);
    if (m_drag && m_drag->follows(pointer)) {
        commitChain();
    }
}

void ConnectModel::cancel()
{
    m_waitingFingers.clear();
    finishRetracing();
    dropChain();
}

bool ConnectModel::keyPress(const KeyPress& key)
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

void ConnectModel::reload()
{
    rules().takeEvents();
    m_retraced.reset();
    m_retraceTimer.stop();
    dropChain();
    m_dots.clear();
    m_hint.clear();
    emit assistedChanged();
    if (round()->phase() == Round::Ready) {
        emit boardChanged();
    } else {
        showBoard(rules().dots(), DotList::Entry::InPlace);
    }
    m_summary.summarize(rules());
}

void ConnectModel::update()
{
    for (auto& event : rules().takeEvents()) {
        if (std::holds_alternative<Hinted>(event)) {
            finishRetracing();
            m_hint.seek(rules().board(), rules().movesLeft());
            emit assistedChanged();
            continue;
        }
        cancel();
        m_hint.clear();
        auto& move = std::get<Moved>(event);
        if (round()->isSpectating()) {
            m_retraced = std::move(move);
            retraceNextLink();
        } else {
            showMove(move);
        }
    }
}

QList<Figure> ConnectModel::liveFigures() const
{
    QList<Figure> figures{scoreFigure()};
    if (const std::optional<int> left = rules().movesLeft()) {
        figures.append({tr("Moves left"), QLocale().toString(*left)});
    } else if (!rules().timeLimit()) {
        figures.append({tr("Moves"), QLocale().toString(rules().moves())});
    }
    return figures;
}

ConnectRules& ConnectModel::rules() const
{
    return static_cast<ConnectRules&>(round()->rules());
}

void ConnectModel::followPhase()
{
    if (!round()->isRunning()) {
        m_hint.clear();
    }
    if (round()->phase() != Round::Ready && !isDealt()) {
        showBoard(rules().dots(), DotList::Entry::FromAbove);
    }
    if (round()->phase() == Round::Over) {
        m_summary.summarize(rules());
    }
}

void ConnectModel::soundChain()
{
    if (!m_chain.isEmpty()) {
        emit sounded(cues::chain(m_chain.length()));
    }
    if (round()->isInteractive()) {
        Announcer::say(m_chain.isClosed() ? tr("Loop closed") : tr("%n linked", nullptr, m_chain.length()));
    }
}

void ConnectModel::beginDrag(const Drag& drag)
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

void ConnectModel::commitChain()
{
    const Path path = m_chain.path();
    dropChain();
    if (path.size() > 1) {
        round()->submit(toCommand(path));
    } else {
        Announcer::say(tr("%n linked", nullptr, 0));
    }
}

void ConnectModel::dropChain()
{
    if (std::exchange(m_drag, std::nullopt)) {
        emit dragChanged();
    }
    m_chain.clear();
}

void ConnectModel::steer(Direction direction)
{
    const std::optional<Cell> next = neighbour(m_cursor, direction);
    if (next && (m_chain.isEmpty() || m_chain.reach(*next, m_board))) {
        placeCursor(*next);
    } else {
        Announcer::say(next ? tr("Cannot link to %1").arg(Wording::colour(m_board[*next]))
                            : tr("Edge of the board"));
    }
}

void ConnectModel::placeCursor(Cell cell)
{
    if (std::exchange(m_cursor, cell) != cell) {
        emit cursorChanged();
    }
}

void ConnectModel::retraceNextLink()
{
    const Path& path = m_retraced->path;
    if (m_chain.path() != path && m_chain.reach(path[m_chain.length()], m_board)) {
        const auto time = m_chain.path() == path ? RetraceHoldTime : RetraceLinkTime;
        m_retraceTimer.start(std::chrono::round<std::chrono::milliseconds>(time / round()->clock().rate()));
    } else {
        finishRetracing();
    }
}

void ConnectModel::finishRetracing()
{
    if (const std::optional<Moved> move = std::exchange(m_retraced, std::nullopt)) {
        m_retraceTimer.stop();
        dropChain();
        showMove(*move);
    }
}

void ConnectModel::showMove(const Moved& move)
{
    const Clearing& clearing = move.clearing;
    showBoard(move.dots, DotList::Entry::FromAbove, move.reshuffled);
    for (Cell cell = 0; cell < CellCount; ++cell) {
        if (clearing.cells[cell]) {
            emit dotCleared(centreOf(cell), clearing.colour, clearing.byLoop);
        }
    }
    emit scored(centreOf(move.path.back()), clearing.points());
    emit sounded(cues::pops(clearing));
    if (clearing.byLoop) {
        emit sounded(cues::loopChord());
        emit flashed(clearing.colour);
    }
    emit sounded(move.reshuffled ? cues::reshuffle() : cues::drops(clearing));
    announceWithFigures(tr("%n point(s)", nullptr, clearing.points()));
    if (move.reshuffled) {
        emit reshuffled();
    }
}

void ConnectModel::showBoard(const Grid<Dot>& dots, DotList::Entry entry, bool shuffled)
{
    // First, since it decides how the view moves the dots.
    if (std::exchange(m_shuffled, shuffled) != shuffled) {
        emit shuffledChanged();
    }
    Grid<Colour> colours{};
    std::ranges::transform(dots, colours.begin(), &Dot::colour);
    m_board = Board(colours);
    m_dots.show(dots, entry);
    emit boardChanged();
}

} // namespace dotcade::connect
