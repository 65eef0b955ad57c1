#include "Notices.h"

#include "host/Announcer.h"

namespace dotcade {

void Notices::postWithUndo(const QString& text, const std::function<void()>& undo)
{
    m_waiting.removeIf([&](const Notice& notice) { return notice.text == text && !notice.undo; });
    m_waiting.prepend({text, undo});
    Announcer::say(text);
    emit changed();
}

void Notices::confirm(const QString& text)
{
    m_waiting.removeIf(std::mem_fn(&Notice::isConfirmation));
    post(text);
    m_waiting.first().isConfirmation = true;
}

void Notices::dropConfirmations()
{
    if (m_waiting.removeIf(std::mem_fn(&Notice::isConfirmation)) > 0) {
        emit changed();
    }
}

void Notices::withdraw(const QString& text)
{
    if (m_waiting.removeIf([&](const Notice& notice) { return notice.text == text; }) > 0) {
        emit changed();
    }
}

void Notices::undo()
{
    if (canUndo()) {
        m_waiting.takeFirst().undo();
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
