#pragma once

#include "board/Chain.h"
#include "board/DotList.h"
#include "board/Drag.h"
#include "board/Hint.h"
#include "host/GameModel.h"

namespace dotcade::connect {

/// What every mode of Connect shares: it shows a board, and turns a drag or a run of keys into a move.
class BoardModel : public dotcade::GameModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The plugin creates the model")
    /// Cells are numbered in a grid of this side, of which the board fills the top left.
    Q_PROPERTY(int side READ side CONSTANT)
    Q_PROPERTY(int rows MEMBER m_rows CONSTANT)
    Q_PROPERTY(int columns MEMBER m_columns CONSTANT)
    Q_PROPERTY(int cellSize READ cellSize CONSTANT)
    Q_PROPERTY(QList<int> cells MEMBER m_cells CONSTANT)
    Q_PROPERTY(dotcade::connect::DotList* dots READ dots CONSTANT)
    Q_PROPERTY(dotcade::connect::Chain* chain READ chain CONSTANT)
    Q_PROPERTY(dotcade::connect::Hint* hint READ hint CONSTANT)
    Q_PROPERTY(bool assisted READ isAssisted NOTIFY changed)
    Q_PROPERTY(bool dealt READ isDealt NOTIFY boardChanged)
    Q_PROPERTY(QList<int> colours READ colours NOTIFY boardChanged)
    Q_PROPERTY(QList<QString> cellNames READ cellNames NOTIFY boardChanged)
    /// A finger traces these cells for a newcomer. They are empty for anyone else.
    Q_PROPERTY(QList<int> lessonPath READ lessonPath NOTIFY lessonPathChanged)
    Q_PROPERTY(bool shuffled READ isShuffled NOTIFY shuffledChanged)
    Q_PROPERTY(bool dragging READ isDragging NOTIFY dragChanged)
    Q_PROPERTY(QPointF pointer READ pointer NOTIFY dragChanged)
    Q_PROPERTY(int cursor READ cursor NOTIFY cursorChanged)

public:
    /// For QML, which gets them in place of a colour.
    enum Content { AnchorContent = Anchor, NoContent = NoDot };
    Q_ENUM(Content)

    /// `cells` leaves out the gaps.
    explicit BoardModel(Round& round, int rows = Side, int columns = Side, CellSet cells = ~CellSet());

    int side() const { return Side; }
    /// In field units, as are all positions here. A small board has larger cells.
    int cellSize() const;
    Q_INVOKABLE QPointF placeOf(int cell) const;
    DotList* dots() { return &m_dots; }
    Chain* chain() { return &m_chain; }
    Hint* hint() { return &m_hint; }

    /// There are no dots before Start, so that nobody can study the board off the clock.
    bool isDealt() const { return m_dealt; }
    /// These two are by cell, and empty until the board is dealt.
    QList<int> colours() const;
    QStringList cellNames() const;
    QList<int> lessonPath() const;
    /// Whether the dots last moved by anything but falling.
    bool isShuffled() const { return m_shuffled; }
    bool isDragging() const { return m_drag.has_value(); }
    QPointF pointer() const { return m_drag ? toField(m_drag->position()) : QPointF(); }
    /// The keyboard's cell.
    int cursor() const { return m_cursor; }
    bool isAssisted() const { return round()->rules().outcome().assisted; }

    /// Records the request, which keeps the round out of the rankings.
    Q_INVOKABLE virtual void askForHint();

    void press(const Pointer& pointer) override;
    void move(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void cancel() override;
    bool keyPress(const KeyPress& key) override;

signals:
    void boardChanged();
    void shuffledChanged();
    void dragChanged();
    void cursorChanged();
    void lessonPathChanged();
    void dotCleared(QPointF position, int colour, bool byLoop);

protected:
    virtual bool isOnIce(Cell /*cell*/) const { return false; }

    /// Picks a move to show that gives nothing away, if there is one.
    virtual Path firstLesson() const;
    /// Takes away the dots, and all that was under way on them.
    void clearBoard();
    void showBoard(const Grid<Dot>& dots, DotList::Entry entry, bool shuffled = false);
    /// The board after the move, with the bursts and sounds of its clearing.
    void showClearing(const Moved& move);
    /// Calls `show` for a move that was made: at once, or for a watched one after drawing it link by link.
    void present(const Path& path, const std::function<void()>& show);
    void finishRetracing();

private:
    struct Retrace {
        Path path;
        std::function<void()> show;
    };

    /// Drags work on the layout of the full board.
    QPointF toField(QPointF layout) const;
    Pointer toLayout(Pointer pointer) const;
    QPointF middle() const;

    void soundChain();
    bool isLinking() const { return m_drag && m_chain.length() > 1; }
    void beginDrag(const Drag& drag);
    void commitChain();
    void dropChain();
    void steer(Direction direction);
    void placeCursor(Cell cell);
    void retraceNextLink();

    int m_rows;
    int m_columns;
    QList<int> m_cells;
    DotList m_dots;
    Chain m_chain;
    Hint m_hint;
    /// As on screen: a move behind the rules while one is retraced.
    Board m_board;
    bool m_dealt = false;
    bool m_shuffled = false;
    std::optional<Drag> m_drag;
    /// Those that rest on a dot while another has the drag, by id.
    std::map<int, Drag> m_waitingFingers;
    Cell m_cursor = 0;
    std::optional<Retrace> m_retraced;
    QTimer m_retraceTimer;
};

} // namespace dotcade::connect
