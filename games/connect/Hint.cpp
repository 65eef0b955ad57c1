#include "Hint.h"

#include "Wording.h"

namespace dotcade::connect {

Hint::Hint() : m_job(std::bind_front(&Hint::show, this)) {}

void Hint::seek(const Board& board, std::optional<int> movesLeft)
{
    m_wanted = true;
    m_job.start([board, movesLeft](const GoOn&) {
        const Path path = coach::bestMove(board, movesLeft);
        return Advice{path, explain(board, movesLeft, path)};
    });
}

void Hint::clear()
{
    m_wanted = false;
    m_job.cancel();
    if (std::exchange(m_advice, std::nullopt)) {
        emit changed();
    }
}

QList<int> Hint::cells() const
{
    return m_advice ? QList<int>(m_advice->path.begin(), m_advice->path.end()) : QList<int>();
}

QString Hint::reason() const
{
    return m_advice ? Wording::reason(m_advice->reason) : QString();
}

QString Hint::spoken() const
{
    //: %1 is the reason and %2 the path
    return m_advice ? tr("Hint: %1. %2").arg(reason(), Wording::route(m_advice->path)) : QString();
}

void Hint::show(const Advice& advice)
{
    m_advice = advice;
    emit changed();
}

} // namespace dotcade::connect
