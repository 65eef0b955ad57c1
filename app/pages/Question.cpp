#include "Question.h"

#include "host/Announcer.h"

namespace dotcade {

void Question::ask(Request request)
{
    m_request = std::move(request);
    emit changed();
    Announcer::say(m_request.text);
}

void Question::answer(bool agrees)
{
    const std::function<void()> next = agrees ? m_request.agreed : m_request.cancelled;
    withdraw();
    if (next) {
        next();
    }
}

} // namespace dotcade
