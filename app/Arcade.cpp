#include "Arcade.h"

#include "pages/DataPage.h"
#include "pages/PlayersPage.h"
#include "pages/ScoresPage.h"
#include "pages/TablePage.h"
#include "pages/UnfinishedPage.h"
#include "play/DailySeed.h"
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
    connect(&m_services.scores, &ScoreService::withdrawn, notices(), &Notices::withdraw);
    connect(&m_services.scores, &ScoreService::recovered, notices(), &Notices::confirm);
    connect(settings(), &Settings::misread, notices(), &Notices::post, Qt::QueuedConnection);
    connect(this, &Arcade::pageChanged, question(), &Question::withdraw);
    connect(&m_services.scores, &ScoreService::changed, this, &Arcade::updateLauncher);
    connect(this, &Arcade::pageChanged, notices(), &Notices::dropConfirmations);
    connect(&m_player, &CurrentPlayer::switched, this, &Arcade::updateLauncher);
    connect(settings(), &Settings::changed, this, [this] { m_language.choose(settings()->language()); });
    connect(&m_language, &Language::changed, this, &Arcade::describeGames);
    connect(&m_language, &Language::changed, &m_player, &CurrentPlayer::changed);
    settings()->checkFile();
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
    if (options.bot.isEmpty() && options.challenge.isEmpty()) {
        settings()->set(lastModeKey(game), mode);
    }
    open(new Session(m_services, game, mode, options));
}

void Arcade::play(Game* game, const QString& mode)
{
    const QList<KeptRound>& kept = game->card().kept;
    if (const auto found = std::ranges::find(kept, mode, &KeptRound::mode);
        found != kept.end() && !m_chosenSeed) {
        continueRound(found->uid);
    } else {
        play(*game, mode, {.seed = m_chosenSeed});
    }
}

void Arcade::playCard(Game* game)
{
    if (game->card().kept.isEmpty()) {
        play(game, game->lastMode());
    } else {
        continueRound(game->card().kept.first().uid);
    }
}

void Arcade::continueRound(const QString& uid)
{
    m_services.scores.read(
        page(), [uid](ScoreStore& store) { return RoundKeeper(store).resume(uid); },
        [this, asker = page()](const std::optional<KeptRound>& kept) {
            Game* game = kept ? catalog()->find(kept->game) : nullptr;
            if (!game || !game->mode(kept->mode)) {
                notices()->confirm(tr("That round was finished or discarded in another window."));
                emit m_services.scores.changed();
            } else if (page() == asker) {
                const QDate day = QDate::fromString(kept->challenge, Qt::ISODate);
                play(*game, kept->mode,
                     {.seed = day.isValid() ? dailySeed(day, kept->game) : m_chosenSeed,
                      .challenge = kept->challenge,
                      .kept = kept});
            }
        });
}

void Arcade::showUnfinished()
{
    open(new UnfinishedPage(m_services));
}

void Arcade::playChallenge(Game* game)
{
    const std::optional<PlayOptions> offer = m_challenge.offer(*game);
    if (offer && offer->kept) {
        continueRound(offer->kept->uid);
    } else if (offer) {
        play(*game, game->challengeMode(), *offer);
    }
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
    askToLeave([this] { close(); });
}

void Arcade::askToLeave(const std::function<void()>& leave)
{
    if (const QString cost = page()->costOfLeaving(); cost.isEmpty()) {
        leave();
    } else {
        page()->suspend();
        question()->ask({.text = cost, .action = tr("Leave"), .agreed = leave});
    }
}

void Arcade::close()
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
    if (!question()->text().isEmpty()) {
        question()->answer(false);
    } else if (!page()->escape()) {
        back();
    }
}

void Arcade::open(Page* page)
{
    page->setParent(this);
    connect(page, &Page::opened, this, &Arcade::open);
    connect(page, &Page::closed, this, &Arcade::close);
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
    QList<Table> tables;
    for (Game* game : catalog()->games()) {
        const QString mode = settings()->choice(lastModeKey(*game), game->modeIds());
        tables.append(game->table(mode));
        if (mode != game->lastMode()) {
            game->setCard({.lastMode = mode, .kept = game->card().kept});
        }
    }
    m_services.scores.read(
        this,
        [tables, player = settings()->player()](ScoreStore& store) {
            QList<std::optional<StoredRound>> bests;
            for (const Table& table : tables) {
                bests.append(store.best(table, player));
            }
            return std::pair(bests, KeptRounds(store).of(player));
        },
        [this, tables](const auto& found) {
            const auto& [bests, everyKept] = found;
            qsizetype playable = 0;
            qsizetype offered = 0;
            for (qsizetype index = 0; index < tables.size(); ++index) {
                Game* game = catalog()->games()[index];
                QList<KeptRound> kept = everyKept;
                kept.removeIf(
                    [&](const KeptRound& each) { return each.game != game->id() || !game->mode(each.mode); });
                playable += kept.size();
                kept.removeIf([](const KeptRound& each) { return !each.challenge.isEmpty(); });
                offered += kept.isEmpty() ? 0 : 1;
                game->setCard({.lastMode = tables[index].mode,
                               .best = bests[index] ? std::optional(bests[index]->score) : std::nullopt,
                               .kept = kept});
            }
            m_unfinished = playable > offered ? static_cast<int>(playable) : 0;
            emit unfinishedChanged();
        });
    m_challenge.load();
}

} // namespace dotcade
