#include "Arcade.h"

#include "Work.h"
#include "contest/RivalsPage.h"
#include "contest/TurnsPage.h"
#include "launcher/ChallengePage.h"
#include "launcher/LauncherPage.h"
#include "launcher/LevelsPage.h"
#include "launcher/UnfinishedPage.h"
#include "options/DataPage.h"
#include "options/HelpPage.h"
#include "options/PlayersPage.h"
#include "options/SettingsPage.h"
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
    platform::awaitBackground(); // Work in the background uses the catalog.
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
        asker, [&game, record] { return VerifiedRecord::inSteps(game, record); },
        [=, this](const VerifiedRecord& verified) {
            if (page() == asker) {
                open(verified);
            }
        });
}

} // namespace dotcade
