#include "board/Hint.h"

#include "Wording.h"
#include "host/Background.h"

namespace dotcade::connect {

void Hint::seek(const std::function<Job<Advice>()>& think)
{
    inBackground(&m_request.emplace(), think, std::bind_front(&Hint::show, this));
}

void Hint::show(const Advice& advice)
{
    m_advice = advice;
    emit changed();
}

void Hint::clear()
{
    m_request.reset();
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
