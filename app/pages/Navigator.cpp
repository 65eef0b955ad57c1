#include "Navigator.h"

#include <QCoreApplication>

namespace dotcade {

void Navigator::back()
{
    if (depth() > 1 && mayLeave(*page(), [this] { pop(); })) {
        pop();
    }
}

void Navigator::dismiss()
{
    if (!m_question.text().isEmpty()) {
        m_question.answer(false);
    } else if (!page()->escape()) {
        back();
    }
}

bool Navigator::mayQuit()
{
    return std::ranges::all_of(
        m_pages, [this](Page* page) { return mayLeave(*page, [] { QCoreApplication::exit(); }); });
}

void Navigator::push(Page* page, Place place)
{
    if (place == InPlaceOfTop) {
        Page* closed = takeTop(); // The page beneath stays covered.
        emit pageChanged();
        closed->deleteLater();
    } else if (!m_pages.isEmpty()) {
        m_pages.last()->setCovered(true);
    }
    page->setParent(this);
    connect(page, &Page::sounded, this, &Navigator::sounded);
    m_pages.append(page);
    arrive();
}

Page* Navigator::takeTop()
{
    Page* top = m_pages.takeLast();
    top->leave();
    top->disconnect(this);
    return top;
}

void Navigator::pop()
{
    Page* closed = takeTop();
    page()->setCovered(false);
    arrive();
    closed->deleteLater(); // After its screen, which the change of page has just let go.
}

bool Navigator::mayLeave(Page& page, const std::function<void()>& leave)
{
    const QString cost = page.costOfLeaving();
    if (!cost.isEmpty()) {
        page.suspend();
        m_question.ask({.text = cost, .action = tr("Leave"), .agreed = leave});
    }
    return cost.isEmpty();
}

void Navigator::arrive()
{
    m_question.withdraw();
    page()->load();
    emit pageChanged();
}

} // namespace dotcade
