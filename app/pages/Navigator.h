#pragma once

#include "Game.h"
#include "Page.h"
#include "Question.h"

#include <QPointer>

#include <map>

namespace dotcade {

/// Holds the stack of open pages, with the launcher at the bottom. A screen or a page asks for another by its
/// route, and Arcade's table of routes says how that one is made.
class Navigator : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The window is given its Navigator")
    Q_PROPERTY(dotcade::Page* page READ page NOTIFY pageChanged)
    Q_PROPERTY(int depth READ depth NOTIFY pageChanged)
    Q_PROPERTY(dotcade::Question* question READ question CONSTANT)

public:
    enum class Route {
        Challenge,
        Code,
        Data,
        Help,
        Players,
        Scores,
        Settings,
        Unfinished,
        /// This takes a date, or else shows today.
        Calendar,
        /// These take a round's uid.
        Continue,
        Result,
        /// These take a mode and a game. Designs, Levels, Modes and Tool need only the game, and Rivals can
        /// do without both.
        Designs,
        Levels,
        Modes,
        Play,
        Rivals,
        Table,
        Tool
    };
    Q_ENUM(Route)
    using Routes = std::map<Route, std::function<void(const QString& key, Game* game)>>;

    enum Place { OnTop, InPlaceOfTop };

    /// Returns the page on top.
    Page* page() const { return m_pages.last(); }
    int depth() const { return static_cast<int>(m_pages.size()); }
    Q_INVOKABLE dotcade::Page* pageAt(int index) const { return m_pages[index]; }
    Question* question() { return &m_question; }

    Q_INVOKABLE void show(dotcade::Navigator::Route route, const QString& key = {},
                          dotcade::Game* game = nullptr)
    {
        m_routes.at(route)(key, game);
    }
    /// Takes the page over.
    void push(Page* page, Place place = OnTop);
    /// Closes the top page, after a question if that would lose something.
    Q_INVOKABLE void back();
    /// Does what the Escape key does.
    Q_INVOKABLE void dismiss();
    /// Says whether the program may quit now. If not, it asks the player, and quits if they agree.
    bool mayQuit();

    /// Wraps the answer to a request, so that it runs only if the page that is on top now still is then.
    template <typename Answer>
    auto unlessMovedOn(Answer answer)
    {
        return [this, asker = QPointer(page()), answer](const auto& result) {
            if (page() == asker) {
                answer(result);
            }
        };
    }

signals:
    void pageChanged();
    void sounded(const dotcade::Cue& cue);

protected:
    void setRoutes(Routes routes) { m_routes = std::move(routes); }
    void leaveAll() { std::ranges::for_each(m_pages, &Page::leave); }
    /// Call this before anything that the pages use is destroyed.
    void deletePages() { qDeleteAll(findChildren<Page*>(Qt::FindDirectChildrenOnly)); }

private:
    Page* takeTop();
    void pop();
    /// Says whether leaving `page` is free. If not, it asks, and calls `leave` if the player agrees.
    bool mayLeave(Page& page, const std::function<void()>& leave);
    void arrive();

    Routes m_routes;
    QList<Page*> m_pages;
    Question m_question;
};

using Route = Navigator::Route;

} // namespace dotcade
