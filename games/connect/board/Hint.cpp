#include "board/Hint.h"

#include "Wording.h"

#include <QtConcurrentRun>

namespace dotcade::connect {

Hint::Hint()
{
    connect(&m_search, &QFutureWatcherBase::resultReadyAt, this, [this] {
        m_advice = m_search.result();
        emit changed();
    });
}

void Hint::seek(const Board& board, std::optional<int> movesLeft)
{
    m_wanted = true;
    m_search.setFuture(QtConcurrent::run([board, movesLeft] {
        const Path path = coach::bestMove(board, movesLeft);
        return Advice{path, explain(board, movesLeft, path)};
    }));
}

void Hint::clear()
{
    m_wanted = false;
    m_search.cancel();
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

} // namespace dotcade::connect
