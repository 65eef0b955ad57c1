#include "Arcade.h"

#include "DailySeed.h"
#include "host/Background.h"
#include "launcher/ChallengePage.h"
#include "launcher/LauncherPage.h"
#include "launcher/LevelsPage.h"
#include "launcher/RivalsPage.h"
#include "launcher/TurnsPage.h"
#include "launcher/UnfinishedPage.h"
#include "options/DataPage.h"
#include "options/HelpPage.h"
#include "options/PlayersPage.h"
#include "options/SettingsPage.h"
#include "round/PlayPage.h"
#include "round/ReplayPage.h"
#include "round/ResultPage.h"
#include "round/SharePage.h"
#include "round/SideBySidePage.h"
#include "scores/ScoresPage.h"
#include "scores/TablePage.h"

namespace dotcade {

Arcade::Arcade(Environment environment) : m_environment(std::move(environment))
{
    const auto reload = [this] { page()->load(); };
    connect(&m_scores, &ScoreService::changed, this, reload);
    connect(&m_player, &CurrentPlayer::switched, this, reload);
    connect(&m_scores, &ScoreService::noticed, &m_notices, &Notices::post);
    connect(&m_scores, &ScoreService::withdrawn, &m_notices, &Notices::withdraw);
    connect(&m_scores, &ScoreService::recovered, &m_notices, &Notices::confirm);
    connect(&m_settings, &Settings::misread, &m_notices, &Notices::post, Qt::QueuedConnection);
    connect(this, &Navigator::pageChanged, &m_notices, &Notices::dropConfirmations);
    connect(&m_settings, &Settings::changed, this, [this] { m_language.choose(m_settings.language()); });
    connect(&m_language, &Language::changed, this, [this] {
        std::ranges::for_each(m_catalog.games(), &Game::describe);
        emit m_player.changed();
        page()->load();
    });
    m_settings.checkFile();
    push(new LauncherPage(*this, m_catalog, m_environment, m_settings, m_scores, m_notices));
}

Arcade::~Arcade()
{
    closeAll();
    QThreadPool::globalInstance()->waitForDone(); // Work in the background uses the catalog.
}

void Arcade::play(Game& game, const QString& mode, const PlayOptions& options)
{
    auto* page = new PlayPage(*this, game, mode, options, m_environment, m_settings, m_scores, m_notices);
    page->begin();
    push(page, options.replaces);
}

void Arcade::play(Game* game, const QString& mode)
{
    play(*game, mode, {.seed = m_environment.chosenSeed});
}

void Arcade::continueRound(const QString& uid)
{
    m_scores.findKept(uid, page(), [this, asker = page()](const std::optional<KeptRound>& kept) {
        Game* game = kept ? m_catalog.find(kept->game, kept->mode) : nullptr;
        if (!game) {
            m_notices.confirm(tr("That round was finished or discarded in another window."));
            page()->load();
            return;
        }
        const QDate day = QDate::fromString(kept->challenge, Qt::ISODate);
        const PlayOptions options{.seed =
                                      day.isValid() ? dailySeed(day, kept->game) : m_environment.chosenSeed,
                                  .challenge = kept->challenge};
        if (page() == asker) {
            continueRound(*game, *kept, options);
        }
    });
}

void Arcade::continueRound(Game& game, const KeptRound& kept, const PlayOptions& options)
{
    verify(page(), game, kept.record, [=, this, &game](const VerifiedRecord& verified) {
        if (!verified.succeeded()) {
            m_notices.confirm(verified.obstacle() + ' ' + tr("You can discard it under Unfinished."));
            return;
        }
        PlayOptions asBefore = options;
        asBefore.rival = kept.rival;
        asBefore.seed = kept.rival.record.isEmpty() ? options.seed : verified.record().seed;
        auto* page =
            new PlayPage(*this, game, kept.mode, asBefore, m_environment, m_settings, m_scores, m_notices);
        page->continueRound(kept, verified);
        push(page, options.replaces);
    });
}

void Arcade::race(Game& game, const StoredRound& against, Rival::Kind kind, bool replaces)
{
    verify(page(), game, against.record, [=, this, &game](const VerifiedRecord& verified) {
        if (verified.succeeded()) {
            play(game, against.mode,
                 {.seed = verified.record().seed,
                  .rival = {kind, against.playerName, against.record},
                  .replaces = replaces});
        } else {
            m_notices.confirm(verified.obstacle());
        }
    });
}

void Arcade::openLevel(Game& game, const QString& level, const PlayOptions& options)
{
    const auto open = [=, this, &game, asker = page()](const QList<KeptRound>& rounds) {
        const auto kept = std::ranges::find_if(
            rounds, [&](const KeptRound& round) { return round.game == game.id() && round.mode == level; });
        if (page() == asker) {
            kept == rounds.end() ? play(game, level, options) : continueRound(game, *kept, options);
        }
    };
    m_scores.read(
        page(), [player = m_settings.player()](ScoreStore& store) { return KeptRounds(store).of(player); },
        open, [open] { open({}); });
}

void Arcade::playNewLevel(Game& game, const PlayOptions& options)
{
    inBackground(
        page(),
        [&game, difficulty = *options.difficulty, seed = m_environment.freshSeed()] {
            return game.plugin().makeLevel(difficulty, seed);
        },
        [=, this, &game, asker = page()](const QString& level) {
            if (page() == asker) {
                play(game, level, options);
            }
        });
}

void Arcade::showLevels(Game* game)
{
    push(new LevelsPage(*this, *game, m_settings.player(), m_scores));
}

void Arcade::showRivals(Game* game, const QString& mode)
{
    push(new RivalsPage(*this, m_catalog, game, mode, m_environment, m_settings, m_scores));
}

void Arcade::showTurns(Game& game, const QString& mode, const QList<Player>& players)
{
    push(new TurnsPage(*this, game, mode, players, m_environment));
}

void Arcade::showSideBySide(Game& game, const RoundRecord& own, const RoundRecord& rivals,
                            const QString& rivalName)
{
    const auto replayOf = [&](const RoundRecord& record) {
        return std::make_unique<ReplayPage>(*this, game, record, m_environment.time, m_settings, m_scores,
                                            m_notices);
    };
    push(new SideBySidePage(replayOf(own), replayOf(rivals), rivalName));
}

void Arcade::showResult(const QString& uid)
{
    m_scores.read(
        page(), [uid](ScoreStore& store) { return store.find(uid); },
        [this, asker = page()](const std::optional<StoredRound>& stored) {
            if (Game* game = stored ? m_catalog.find(stored->game, stored->mode) : nullptr) {
                verify(asker, *game, stored->record,
                       [=, this](const VerifiedRecord& verified) { showResult(*game, *stored, verified); });
            }
        });
}

void Arcade::showResult(const SharedRound& shared)
{
    showResult(shared.game(), shared.round(), shared.verified());
}

void Arcade::showResult(Game& game, const StoredRound& round, const VerifiedRecord& verified)
{
    push(new ResultPage(*this, game, round, verified, m_environment, m_settings, m_scores, m_notices));
}

void Arcade::showReplay(Game& game, const RoundRecord& record)
{
    push(new ReplayPage(*this, game, record, m_environment.time, m_settings, m_scores, m_notices));
}

void Arcade::showReview(Game& game, const StoredRound& round)
{
    verify(page(), game, round.record, [this, &game, mode = round.mode](const VerifiedRecord& verified) {
        auto* page = new RoundPage("round/ReviewScreen.qml", *this, game, game.table(mode),
                                   m_environment.time, m_settings, m_scores, m_notices);
        page->round()->showFinished(verified.record(), verified.takeRules());
        push(page);
    });
}

void Arcade::showShare(Game& game, const StoredRound& round)
{
    push(new SharePage(game, round, m_notices));
}

void Arcade::showChallenge()
{
    push(new ChallengePage(*this, m_catalog, m_environment, m_settings, m_scores, m_notices));
}

void Arcade::showUnfinished()
{
    push(new UnfinishedPage(m_catalog, m_settings, m_scores, m_notices, *question()));
}

void Arcade::showCodeForm()
{
    push(new CodePage("launcher/CodeScreen.qml", *this, m_catalog));
}

void Arcade::showScores()
{
    push(new ScoresPage(m_catalog, m_settings.player(), m_scores));
}

void Arcade::showTable(Game* game, const QString& mode)
{
    push(new TablePage(*game, mode, m_settings.player(), m_scores));
}

void Arcade::showPlayers()
{
    push(new PlayersPage(m_settings, m_scores, m_notices));
}

void Arcade::showSettings()
{
    push(new SettingsPage(m_settings));
}

void Arcade::showData()
{
    push(new DataPage(*this, m_catalog, m_scores, m_notices));
}

void Arcade::showHelp()
{
    const auto* round = qobject_cast<RoundPage*>(page());
    push(new HelpPage(round ? QList{round->game()} : m_catalog.games()));
}

void Arcade::verify(Page* asker, const Game& game, const QByteArray& record,
                    const std::function<void(const VerifiedRecord&)>& open)
{
    inBackground(
        asker, [&game, record] { return VerifiedRecord(game, record); },
        [=, this](const VerifiedRecord& verified) {
            if (page() == asker) {
                open(verified);
            }
        });
}

} // namespace dotcade
