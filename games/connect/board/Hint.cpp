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

void Hint::seek(const std::function<Advice()>& think)
{
    m_wanted = true;
    m_search.setFuture(QtConcurrent::run(think));
}

void Hint::clear()
{
    m_wanted = false;
    m_search.cancel();
    if (!std::exchange(m_advice, {}).words.isEmpty()) {
        emit changed();
    }
}

QList<int> Hint::marked() const
{
    QList<int> cells;
    for (Cell cell = 0; cell < CellCount; ++cell) {
        if (m_advice.marked[cell] && std::ranges::count(m_advice.path, cell) == 0) {
            cells.append(cell);
        }
    }
    return cells;
}

QString Hint::spoken() const
{
    //: %1 is the reason and %2 the path
    return m_advice.path.empty() ? reason() : tr("Hint: %1. %2").arg(reason(), Wording::route(m_advice.path));
}

} // namespace dotcade::connect
