#include "round/RoundStarter.h"

#include "Achievements.h"
#include "DailySeed.h"
#include "host/Background.h"
#include "kinds/DailyRound.h"
#include "kinds/FreePlay.h"
#include "kinds/KnownSeed.h"
#include "kinds/LevelRound.h"
#include "kinds/RaceRound.h"
#include "round/PlayPage.h"

namespace dotcade {

RoundStarter::RoundStarter(Navigator& navigator, const GameCatalog& catalog, const Environment& environment,
                           Settings& settings, const CurrentPlayer& player, ScoreService& scores,
                           Notices& notices)
    : m_navigator(navigator), m_catalog(catalog), m_environment(environment), m_settings(settings),
      m_player(player), m_scores(scores), m_notices(notices)
{
}

void RoundStarter::open(Game& game, const QString& mode, Place place)
{
    continueOr(game, mode, place, [=, this, &game] { start(game, mode, place); });
}

void RoundStarter::start(Game& game, const QString& mode, Place place)
{
    start(game, mode, kindFor(game, mode, m_environment.chosenSeed), place);
}

void RoundStarter::start(Game& game, const QString& mode, std::unique_ptr<RoundKind> kind, Place place)
{
    auto* page = new PlayPage(m_navigator, game, mode, std::move(kind), m_environment, m_settings, m_player,
                              m_scores, m_notices);
    page->begin();
    m_navigator.push(page, place);
}

void RoundStarter::playSeed(Game& game, const QString& mode, Seed seed)
{
    start(game, mode, kindFor(game, mode, seed));
}

void RoundStarter::raceBot(Game& game, const QString& mode, const QString& bot, Place place)
{
    start(game, mode, kindFor(game, mode, m_environment.chosenSeed, {Rival::Bot, bot}), place);
}

void RoundStarter::race(Game& game, const StoredRound& against, Rival::Kind kind, Place place)
{
    verify(game, against.record, {}, [=, this, &game](const VerifiedRecord& verified) {
        const Rival rival{kind, against.playerName, against.record};
        start(game, against.mode, kindFor(game, against.mode, verified.record().seed, rival), place);
    });
}

void RoundStarter::makeLevel(Game& game, int difficulty, Place place)
{
    inBackground(
        m_navigator.page(),
        [&game, difficulty, seed = m_environment.freshSeed()] {
            return game.plugin().makeLevelInSteps(difficulty, seed);
        },
        m_navigator.unlessMovedOn([=, this, &game](const QString& level) {
            const LevelRound::Source source{.difficulty = difficulty};
            start(game, level, std::make_unique<LevelRound>(game, level, source), place);
        }));
}

void RoundStarter::openDailyLevel(Game& game, const QString& level, QDate day)
{
    continueOr(game, level, Navigator::OnTop, [=, this, &game] {
        const LevelRound::Source source{dailyLevelSeed(day, game.id()), day};
        start(game, level, std::make_unique<LevelRound>(game, level, source));
    });
}

void RoundStarter::openLevelAfter(Game& game, const QString& solved)
{
    const auto openNext = m_navigator.unlessMovedOn([this, &game, solved](LevelMap map) {
        map.setStars(solved, std::max(1, map.stars(solved))); // The store may not have the solution yet.
        open(game, map.after(solved), Navigator::InPlaceOfTop);
    });
    m_scores.read(
        m_navigator.page(),
        [&game, player = m_settings.player()](ScoreStore& store) {
            return Achievements::of(store, game, player).levels;
        },
        openNext, [&game, openNext] { openNext(LevelMap(game.plugin().levels())); });
}

void RoundStarter::continueOr(Game& game, const QString& mode, Place place,
                              const std::function<void()>& startAfresh)
{
    const bool needsChosenSeed = m_environment.chosenSeed && !game.factsOf(mode).level;
    const auto choose = m_navigator.unlessMovedOn([=, this](const QList<KeptRound>& rounds) {
        const auto kept = std::ranges::find(rounds, mode, &KeptRound::mode);
        if (kept == rounds.end() || needsChosenSeed) {
            startAfresh();
        } else {
            resume(kept->uid, place);
        }
    });
    m_scores.read(
        m_navigator.page(),
        [&game, player = m_settings.player()](ScoreStore& store) {
            return KeptRounds(store).offered(game, player);
        },
        choose, [choose] { choose(QList<KeptRound>()); });
}

void RoundStarter::resume(const QString& uid, Place place)
{
    const auto take = [this, place](const std::optional<KeptRound>& kept) {
        Game* game = kept ? m_catalog.find(kept->game, kept->mode) : nullptr;
        if (!game) {
            m_notices.confirm(tr("That round was finished or discarded in another window."));
            m_navigator.page()->load();
            return;
        }
        verify(*game, kept->record, tr("You can discard it under Unfinished."),
               [=, this](const VerifiedRecord& verified) { resume(*game, *kept, verified, place); });
    };
    m_scores.findKept(uid, m_navigator.page(), m_navigator.unlessMovedOn(take));
}

void RoundStarter::resume(Game& game, const KeptRound& kept, const VerifiedRecord& verified, Place place)
{
    // Back from a level leads to where the level is found, even if the launcher has continued it.
    if (m_navigator.depth() == 1 && game.factsOf(kept.mode).level) {
        kept.levelDay.isEmpty() ? m_navigator.showLevels(&game) : m_navigator.showChallenge();
    }
    auto* page = new PlayPage(m_navigator, game, kept.mode, kindOf(game, kept, verified.record().seed),
                              m_environment, m_settings, m_player, m_scores, m_notices);
    page->continueRound(kept, verified);
    m_navigator.push(page, place);
}

std::unique_ptr<RoundKind> RoundStarter::kindFor(const Game& game, const QString& mode,
                                                 std::optional<Seed> seed, const Rival& rival) const
{
    if (game.factsOf(mode).level) {
        // A friend's code may be today's level, which then counts for the day like any other solution.
        const QDate today = m_environment.today();
        const QDate day = seed == dailyLevelSeed(today, game.id()) ? today : QDate();
        return std::make_unique<LevelRound>(game, mode, LevelRound::Source{seed.value_or(0), day, {}, rival});
    }
    if (rival.kind != Rival::None) {
        return std::make_unique<RaceRound>(rival, seed);
    }
    if (seed) {
        return std::make_unique<KnownSeed>(*seed);
    }
    return std::make_unique<FreePlay>();
}

std::unique_ptr<RoundKind> RoundStarter::kindOf(const Game& game, const KeptRound& kept, Seed seed) const
{
    if (const QDate day = QDate::fromString(kept.challenge, Qt::ISODate); day.isValid()) {
        return std::make_unique<DailyRound>(day, false);
    }
    const bool isLevel = game.factsOf(kept.mode).level.has_value();
    if (const QDate day = QDate::fromString(kept.levelDay, Qt::ISODate); isLevel && day.isValid()) {
        return std::make_unique<LevelRound>(game, kept.mode, LevelRound::Source{seed, day, {}, kept.rival});
    }
    const bool repeatsItsSeed = isLevel || !kept.rival.record.isEmpty();
    return kindFor(game, kept.mode, repeatsItsSeed ? seed : m_environment.chosenSeed, kept.rival);
}

void RoundStarter::verify(const Game& game, const QByteArray& record, const QString& advice,
                          const std::function<void(const VerifiedRecord&)>& use)
{
    inBackground(
        m_navigator.page(), [&game, record] { return VerifiedRecord::inSteps(game, record); },
        m_navigator.unlessMovedOn([=, this](const VerifiedRecord& verified) {
            if (verified.succeeded()) {
                use(verified);
            } else {
                m_notices.confirm((verified.obstacle() + ' ' + advice).trimmed());
            }
        }));
}

} // namespace dotcade
