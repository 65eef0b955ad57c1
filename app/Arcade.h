#pragma once

#include "CurrentPlayer.h"
#include "Language.h"
#include "Services.h"
#include "pages/Page.h"
#include "play/DailyChallenge.h"

namespace dotcade {

/// The root of what QML sees: the shared services, and the stack of open pages with the launcher at the
/// bottom.
class Arcade : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The window is given its Arcade")
    Q_PROPERTY(dotcade::GameCatalog* catalog READ catalog CONSTANT)
    Q_PROPERTY(dotcade::Settings* settings READ settings CONSTANT)
    Q_PROPERTY(dotcade::Notices* notices READ notices CONSTANT)
    Q_PROPERTY(dotcade::Question* question READ question CONSTANT)
    /// The current player's kept rounds, if there are more than the cards offer. Else 0.
    Q_PROPERTY(int unfinished MEMBER m_unfinished NOTIFY unfinishedChanged)
    Q_PROPERTY(dotcade::DailyChallenge* challenge READ challenge CONSTANT)
    Q_PROPERTY(dotcade::CurrentPlayer* player READ player CONSTANT)
    Q_PROPERTY(dotcade::Page* page READ page NOTIFY pageChanged)

public:
    explicit Arcade(Environment environment);
    ~Arcade() override;

    Services& services() { return m_services; }
    GameCatalog* catalog() { return &m_services.catalog; }
    Settings* settings() { return &m_services.settings; }
    Notices* notices() { return &m_services.notices; }
    Question* question() { return &m_services.question; }
    const Language& language() const { return m_language; }
    DailyChallenge* challenge() { return &m_challenge; }
    CurrentPlayer* player() { return &m_player; }
    Page* page() const { return m_pages.last(); }

    /// Every game opened from now on plays this seed.
    void setChosenSeed(std::optional<Seed> seed) { m_chosenSeed = seed; }

    /// The mode must be one of the game's.
    void play(Game& game, const QString& mode, const PlayOptions& options);
    /// Continues the round that is kept in this mode, or else starts one.
    Q_INVOKABLE void play(dotcade::Game* game, const QString& mode);
    /// Continues the game's latest kept round, or else starts its last used mode.
    Q_INVOKABLE void playCard(dotcade::Game* game);
    Q_INVOKABLE void continueRound(const QString& uid);
    Q_INVOKABLE void showUnfinished();
    Q_INVOKABLE void playChallenge(dotcade::Game* game);
    Q_INVOKABLE void showChallenge();
    /// The results screen of a stored round.
    Q_INVOKABLE void showRound(const QString& uid);
    Q_INVOKABLE void showScores();
    Q_INVOKABLE void showTable(dotcade::Game* game, const QString& mode);
    Q_INVOKABLE void showPlayers();
    Q_INVOKABLE void showSettings();
    Q_INVOKABLE void showData();
    /// Also unmutes, and plays a note at the new volume.
    Q_INVOKABLE void setVolume(int percent);
    /// Asks first if that would lose something.
    Q_INVOKABLE void back();
    /// Calls `leave` at once, or once the player has agreed to what leaving the page costs.
    void askToLeave(const std::function<void()>& leave);
    /// What the Escape key does.
    Q_INVOKABLE void dismiss();

signals:
    void pageChanged();
    void unfinishedChanged();
    void sounded(const dotcade::Cue& cue);

private:
    void open(Page* page);
    void close();
    void describeGames();
    void updateLauncher();

    Services m_services;
    Language m_language{m_services.settings.language()};
    DailyChallenge m_challenge{m_services};
    CurrentPlayer m_player{m_services};
    QList<Page*> m_pages;
    std::optional<Seed> m_chosenSeed;
    int m_unfinished = 0;
};

} // namespace dotcade
