#include "Notices.h"

namespace dotcade {

void Notices::post(const QString& text)
{
    if (!m_waiting.contains(text)) {
        m_waiting.append(text);
        emit changed();
    }
}

void Notices::dismiss()
{
    if (!m_waiting.isEmpty()) {
        m_waiting.removeFirst();
        emit changed();
    }
}

} // namespace dotcade
