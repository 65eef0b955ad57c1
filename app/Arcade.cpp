#include "Arcade.h"

#include "pages/ScoresPage.h"
#include "pages/TablePage.h"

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
    connect(&m_services.scores, &ScoreService::changed, this, &Arcade::updateCards);
    connect(settings(), &Settings::changed, this, [this] { m_language.choose(settings()->language()); });
    connect(&m_language, &Language::changed, this, &Arcade::describeGames);
    describeGames();
    open(new Page("Launcher.qml"));
    updateCards();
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
        updateCards();
    }
    auto* session = new Session(m_services, game, mode, options);
    connect(session, &Session::sounded, this, &Arcade::sounded);
    open(session);
}

void Arcade::showScores()
{
    open(new ScoresPage(m_services));
}

void Arcade::showTable(Game* game, const QString& mode)
{
    open(new TablePage(m_services, *game, mode));
}

void Arcade::showSettings()
{
    open(new Page("SettingsScreen.qml"));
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
        emit pageChanged();
        closed->leave();
        closed->deleteLater();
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
    m_pages.append(page);
    emit pageChanged();
}

void Arcade::describeGames()
{
    for (Game* game : catalog()->games()) {
        game->describe();
    }
}

void Arcade::updateCards()
{
    for (Game* game : catalog()->games()) {
        const QString mode = settings()->choice(lastModeKey(*game), game->modeIds());
        if (mode != game->lastMode()) {
            game->setCard(mode, {});
        }
        m_services.scores.read(
            game,
            [table = game->table(mode), player = settings()->player()](ScoreStore& store) {
                return store.best(table, player);
            },
            [game, mode](const std::optional<StoredRound>& best) {
                game->setCard(mode, best ? std::optional(best->score) : std::nullopt);
            });
    }
}

} // namespace dotcade
