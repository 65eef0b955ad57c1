#include "Arcade.h"

#include "pages/DataPage.h"
#include "pages/PlayersPage.h"
#include "pages/ScoresPage.h"
#include "pages/TablePage.h"
#include "play/Recap.h"

namespace dotcade {
namespace {

QString lastModeKey(const Game& game)
{
    return game.id() + "/mode";
}

} // namespace

Arcade::Arcade(Environment environment) : m_services(std::move(environment))
{
    connect(&m_services.scores, &ScoreService::noticed, notices(), &Notices::post);
    connect(&m_services.scores, &ScoreService::changed, this, &Arcade::updateLauncher);
    connect(this, &Arcade::pageChanged, notices(), &Notices::dropConfirmations);
    connect(&m_player, &CurrentPlayer::switched, this, &Arcade::updateLauncher);
    connect(settings(), &Settings::changed, this, [this] { m_language.choose(settings()->language()); });
    connect(&m_language, &Language::changed, this, &Arcade::describeGames);
    connect(&m_language, &Language::changed, &m_player, &CurrentPlayer::changed);
    describeGames();
    open(new Page("Launcher.qml"));
    updateLauncher();
}

Arcade::~Arcade()
{
    for (Page* page : std::as_const(m_pages)) {
        page->leave();
    }
    // Pages use the services, which would be gone by the time QObject deletes its children.
    qDeleteAll(findChildren<Page*>(Qt::FindDirectChildrenOnly));
}

void Arcade::play(Game& game, const QString& mode, const PlayOptions& options)
{
    if (options.bot.isEmpty()) {
        settings()->set(lastModeKey(game), mode);
    }
    open(new Session(m_services, game, mode, options));
}

void Arcade::continueRound(Game* game)
{
    if (const std::optional<KeptRound> kept = game->card().kept) {
        play(*game, kept->mode, {.seed = m_chosenSeed, .kept = kept});
    }
}

void Arcade::playChallenge(Game* game)
{
    open(new Session(m_services, *game, game->challengeMode(), m_challenge.options(*game)));
}

void Arcade::showChallenge()
{
    m_challenge.load();
    open(new Page("ChallengeScreen.qml"));
}

void Arcade::showRound(const QString& uid)
{
    Recap::open(*page(), m_services, uid);
}

void Arcade::showScores()
{
    open(new ScoresPage(m_services));
}

void Arcade::showTable(Game* game, const QString& mode)
{
    open(new TablePage(m_services, *game, mode));
}

void Arcade::showPlayers()
{
    open(new PlayersPage(m_services));
}

void Arcade::showSettings()
{
    open(new Page("SettingsScreen.qml"));
}

void Arcade::showData()
{
    open(new DataPage(m_services));
}

void Arcade::setVolume(int percent)
{
    if (percent != settings()->volume()) {
        settings()->setVolume(percent);
        settings()->setMuted(false);
        emit sounded({{.hertz = pentatonic(5)}});
    }
}

void Arcade::back()
{
    if (m_pages.size() > 1) {
        Page* closed = m_pages.takeLast();
        closed->leave();
        closed->disconnect(this);
        closed->deleteLater();
        updateLauncher();
        emit pageChanged();
    }
}

void Arcade::dismiss()
{
    if (!page()->escape()) {
        back();
    }
}

void Arcade::open(Page* page)
{
    page->setParent(this);
    connect(page, &Page::opened, this, &Arcade::open);
    connect(page, &Page::closed, this, &Arcade::back);
    connect(page, &Page::sounded, this, &Arcade::sounded);
    m_pages.append(page);
    emit pageChanged();
}

void Arcade::describeGames()
{
    for (Game* game : catalog()->games()) {
        game->describe();
    }
}

void Arcade::updateLauncher()
{
    for (Game* game : catalog()->games()) {
        const QString mode = settings()->choice(lastModeKey(*game), game->modeIds());
        // Until the store answers, nothing that may be out of date is offered.
        game->setCard(
            {.lastMode = mode, .best = mode == game->lastMode() ? game->card().best : std::nullopt});
        m_services.scores.read(
            game,
            [table = game->table(mode), player = settings()->player()](ScoreStore& store) {
                const std::optional<StoredRound> best = store.best(table, player);
                return Game::Card{.lastMode = table.mode,
                                  .best = best ? std::optional(best->score) : std::nullopt,
                                  .kept = KeptRounds(store).newest(table.game, {}, player)};
            },
            [game](const Game::Card& card) { game->setCard(card); });
    }
    m_challenge.load();
}

} // namespace dotcade
