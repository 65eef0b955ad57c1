#pragma once

#include "board/Chain.h"
#include "board/DotList.h"
#include "board/Drag.h"
#include "board/Hint.h"
#include "board/RoundSummary.h"
#include "host/GameModel.h"

namespace dotcade::connect {

/// Shows the board, and turns a drag or a run of keys into a move.
class ConnectModel : public dotcade::GameModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The plugin creates the model")
    Q_PROPERTY(int side READ side CONSTANT)
    Q_PROPERTY(int cellSize READ cellSize CONSTANT)
    Q_PROPERTY(dotcade::connect::DotList* dots READ dots CONSTANT)
    Q_PROPERTY(dotcade::connect::Chain* chain READ chain CONSTANT)
    Q_PROPERTY(dotcade::connect::RoundSummary* summary READ summary CONSTANT)
    Q_PROPERTY(dotcade::connect::Hint* hint READ hint CONSTANT)
    Q_PROPERTY(bool assisted READ isAssisted NOTIFY assistedChanged)
    Q_PROPERTY(bool dealt READ isDealt NOTIFY boardChanged)
    Q_PROPERTY(QList<int> colours READ colours NOTIFY boardChanged)
    Q_PROPERTY(bool shuffled READ isShuffled NOTIFY shuffledChanged)
    Q_PROPERTY(bool dragging READ isDragging NOTIFY dragChanged)
    Q_PROPERTY(QPointF pointer READ pointer NOTIFY dragChanged)
    Q_PROPERTY(int cursor READ cursor NOTIFY cursorChanged)

public:
    explicit ConnectModel(Round& round);

    int side() const { return Side; }
    int cellSize() const { return CellSize; }
    DotList* dots() { return &m_dots; }
    Chain* chain() { return &m_chain; }
    RoundSummary* summary() { return &m_summary; }
    Hint* hint() { return &m_hint; }

    /// There are no dots before Start, so that nobody can study the board off the clock.
    bool isDealt() const { return m_dots.rowCount() > 0; }
    QList<int> colours() const { return m_dots.colours(); }
    /// Whether the dots last moved because there was no move left.
    bool isShuffled() const { return m_shuffled; }
    bool isDragging() const { return m_drag.has_value(); }
    /// In field units.
    QPointF pointer() const { return m_drag ? m_drag->position() : QPointF(); }
    /// The keyboard's cell.
    int cursor() const { return m_cursor; }
    bool isAssisted() const { return rules().isAssisted(); }
    QString verdict() const override;

    /// Records the request, which keeps the round out of the rankings.
    Q_INVOKABLE void askForHint();

    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void cancel() override;
    bool keyPress(const KeyPress& key) override;

signals:
    void boardChanged();
    void assistedChanged();
    void shuffledChanged();
    void dragChanged();
    void cursorChanged();
    /// Positions are in field units.
    void dotCleared(QPointF position, int colour, bool byLoop);
    void scored(QPointF position, int points);
    void reshuffled();

protected:
    void reload() override;
    void update() override;
    QList<Figure> liveFigures() const override;

private:
    ConnectRules& rules() const;
    void followPhase();
    void soundChain();

    bool isLinking() const { return m_drag && m_chain.length() > 1; }
    void beginDrag(const Drag& drag);
    void commitChain();
    void dropChain();
    void steer(Direction direction);
    void placeCursor(Cell cell);

    void retraceNextLink();
    void finishRetracing();
    void showMove(const Moved& move);
    void showBoard(const Grid<Dot>& dots, DotList::Entry entry, bool shuffled = false);

    DotList m_dots;
    Chain m_chain;
    RoundSummary m_summary;
    Hint m_hint;
    /// As on screen: a move behind the rules while one is retraced.
    Board m_board;
    bool m_shuffled = false;
    std::optional<Drag> m_drag;
    /// Those that rest on a dot while another has the drag, by id.
    std::map<int, Drag> m_waitingFingers;
    Cell m_cursor = 0;
    /// A watched move, whose path is drawn link by link before its dots clear.
    std::optional<Moved> m_retraced;
    QTimer m_retraceTimer;
};

} // namespace dotcade::connect
