#pragma once

#include "Page.h"
#include "Players.h"
#include "Question.h"
#include "SharedRound.h"

namespace dotcade {

class RoundStarter;

/// The stack of open pages, with the launcher at the bottom. A page or a screen that wants another page calls
/// one of the pure virtual functions, which Arcade implements because it has what each page needs.
class Navigator : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The window is given its Navigator")
    Q_PROPERTY(dotcade::Page* page READ page NOTIFY pageChanged)
    Q_PROPERTY(int depth READ depth NOTIFY pageChanged)
    Q_PROPERTY(dotcade::Question* question READ question CONSTANT)
    Q_PROPERTY(dotcade::RoundStarter* rounds READ rounds CONSTANT)
    Q_MOC_INCLUDE("round/RoundStarter.h")

public:
    enum Place { OnTop, InPlaceOfTop };

    /// The one on top.
    Page* page() const { return m_pages.last(); }
    int depth() const { return static_cast<int>(m_pages.size()); }
    Q_INVOKABLE dotcade::Page* pageAt(int index) const { return m_pages[index]; }
    Question* question() { return &m_question; }

    /// Closes the top page, after a question if that would lose something.
    Q_INVOKABLE void back();
    /// What the Escape key does.
    Q_INVOKABLE void dismiss();
    /// Whether the program may quit now. If not, it asks the player, and quits if they agree.
    bool mayQuit();

    /// Takes the page over.
    void push(Page* page, Place place = OnTop);
    /// Wraps the answer to a request, so that it runs only if the page that is on top now still is then.
    template <typename Answer>
    auto unlessMovedOn(Answer answer)
    {
        return [this, asker = page(), answer](const auto& result) {
            if (page() == asker) {
                answer(result);
            }
        };
    }

    virtual RoundStarter* rounds() = 0;
    Q_INVOKABLE virtual void showLevels(dotcade::Game* game) = 0;
    /// Without a game, it begins with the first mode that has rivals.
    Q_INVOKABLE virtual void showRivals(dotcade::Game* game, const QString& mode) = 0;
    virtual void showTurns(Game& game, const QString& mode, const QList<Player>& players) = 0;
    virtual void showSideBySide(Game& game, const RoundRecord& own, const RoundRecord& rivals,
                                const QString& rivalName) = 0;
    Q_INVOKABLE virtual void showResult(const QString& uid) = 0;
    virtual void showResult(const SharedRound& shared) = 0;
    virtual void showReplay(Game& game, const RoundRecord& record) = 0;
    virtual void showReview(Game& game, const StoredRound& round) = 0;
    virtual void showShare(Game& game, const StoredRound& round) = 0;
    Q_INVOKABLE virtual void showChallenge() = 0;
    Q_INVOKABLE virtual void showUnfinished() = 0;
    Q_INVOKABLE virtual void showCodeForm() = 0;
    Q_INVOKABLE virtual void showScores() = 0;
    Q_INVOKABLE virtual void showTable(dotcade::Game* game, const QString& mode) = 0;
    Q_INVOKABLE virtual void showPlayers() = 0;
    Q_INVOKABLE virtual void showSettings() = 0;
    Q_INVOKABLE virtual void showData() = 0;
    /// For the game on screen, or else for all.
    Q_INVOKABLE virtual void showHelp() = 0;

signals:
    void pageChanged();
    void sounded(const dotcade::Cue& cue);

protected:
    /// Call it before anything that the pages use is destroyed.
    void closeAll();

private:
    Page* takeTop();
    void pop();
    /// Whether leaving `page` is free. If not, it asks, and calls `leave` if the player agrees.
    bool mayLeave(Page& page, const std::function<void()>& leave);
    void arrive();

    QList<Page*> m_pages;
    Question m_question;
};

} // namespace dotcade
