#include "editor/PuzzleEditor.h"

#include "board/Cues.h"
#include "editor/BoardText.h"
#include "host/Announcer.h"
#include "host/Background.h"
#include "host/GamePlugin.h"
#include "rules/draft/Improvement.h"
#include "rules/puzzle/Generator.h"

namespace dotcade::connect {

PuzzleEditor::PuzzleEditor(std::function<Seed()> freshSeed) : m_freshSeed(std::move(freshSeed))
{
    connect(&m_easel, &Easel::changed, this, [this] {
        follow();
        emit edited();
    });
    connect(&m_easel, &Easel::painted, this, [this](Cell cell) {
        m_request.reset();
        tell({});
        emit sounded(cues::chain(Side - rowOf(cell) + columnOf(cell)));
    });
    connect(&m_easel, &Easel::anchorLeft, this, [this] {
        emit sounded(cues::anchorLeaving());
        // The change that it belongs to would clear a remark that came first.
        QMetaObject::invokeMethod(
            this, [this] { tell(tr("An anchor falls out unless a dot is under it.")); },
            Qt::QueuedConnection);
    });
}

void PuzzleEditor::open(const QString& board)
{
    m_easel.reset(board.isEmpty() ? puzzle::Draft() : puzzle::Draft(BoardText::rowsIn(board)));
    follow();
}

QString PuzzleEditor::level() const
{
    return hasPuzzle() ? BoardText::levelWith(text()) : QString();
}

void PuzzleEditor::offerSolved(const QList<ModeInfo>& levels)
{
    QList<SolvedLevel> rows;
    for (const ModeInfo& mode : levels) {
        rows.append({mode.name, mode.level.value().board});
    }
    m_solved.setRows(rows);
}

void PuzzleEditor::beginWith(const QString& board)
{
    open(board);
    emit begunAnew();
}

void PuzzleEditor::beginAtRandom()
{
    constexpr int Medium = 1;
    inBackground(
        &m_request.emplace(),
        std::bind_front(puzzle::makeLevelWith, puzzle::Ideas{true, true, true}, Medium, m_freshSeed()),
        [this](const puzzle::Level& made) { beginWith(QString::fromStdString(writeBoard(made.puzzle))); });
}

void PuzzleEditor::improve()
{
    if (!hasPuzzle()) {
        return;
    }
    tell(tr("Looking for a small change…"));
    inBackground(&m_request.emplace(), std::bind_front(puzzle::improved, m_easel.draft(), m_freshSeed()),
                 [this](const std::optional<puzzle::Draft>& better) {
                     if (better) {
                         m_easel.change(*better);
                     } else {
                         tell(tr("No small change was found that does it. Try more dots or more colours."));
                     }
                     emit sounded(better ? cues::reshuffle() : cues::deadEnd());
                 });
}

QString PuzzleEditor::takeText(const QString& text)
{
    try {
        m_easel.change(puzzle::Draft(BoardText::rowsIn(text)));
        return {};
    } catch (const BoardError& error) {
        return error.message;
    }
}

void PuzzleEditor::follow()
{
    m_request.reset();
    m_judge.judge(m_easel.draft().puzzle());
    tell({});
}

void PuzzleEditor::tell(const QString& remark)
{
    m_remark = remark;
    Announcer::say(remark);
    emit changed();
}

} // namespace dotcade::connect
