#include "round/RoundStarter.h"

#include "DailySeed.h"
#include "Designs.h"
#include "host/Background.h"
#include "kinds/DailyRound.h"
#include "kinds/FreePlay.h"
#include "kinds/KnownSeed.h"
#include "kinds/LevelRound.h"
#include "kinds/RaceRound.h"
#include "round/PlayPage.h"
#include "round/ResultPage.h"

namespace dotcade {

namespace {

std::unique_ptr<RoundKind> kindOfDesign(const Game& game, const Design& design)
{
    const auto occasion = design.isReceived ? LevelRound::Occasion::Sent : LevelRound::Occasion::Visit;
    return std::make_unique<LevelRound>(game, design.level,
                                        LevelRound::Source{.occasion = occasion, .name = design.name});
}

} // namespace

void RoundStarter::open(Game& game, const QString& mode, Place place)
{
    continueOr(game, mode, place, [=, this, &game] { start(game, mode, place); });
}

void RoundStarter::openIfEarned(Game& game, const QString& mode)
{
    withAchievements(game, [=, this, &game](const Achievements& earned) {
        if (const QString lock = earned.lockOf(game, mode); lock.isEmpty()) {
            open(game, mode);
        } else {
            m_context.notices.confirm(lock);
        }
    });
}

void RoundStarter::start(Game& game, const QString& mode, Place place)
{
    start(game, mode, kindFor(game, mode, m_context.environment.chosenSeed), place);
}

void RoundStarter::start(Game& game, const QString& mode, std::unique_ptr<RoundKind> kind, Place place)
{
    auto* page = new PlayPage(m_context, game, mode, std::move(kind));
    page->begin();
    m_context.navigator.push(page, place);
}

void RoundStarter::playSeed(Game& game, const QString& mode, Seed seed)
{
    start(game, mode, kindFor(game, mode, seed));
}

void RoundStarter::raceBot(Game& game, const QString& mode, const QString& bot, Place place)
{
    start(game, mode, kindFor(game, mode, m_context.environment.chosenSeed, {Rival::Bot, bot}), place);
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
    const auto play = m_context.navigator.unlessMovedOn([=, this, &game](const QString& level) {
        const LevelRound::Source source{.difficulty = difficulty};
        start(game, level, std::make_unique<LevelRound>(game, level, source), place);
    });
    withAchievements(game, [=, this, &game](const Achievements& earned) {
        m_levelMaker.take(game, difficulty, earned.levels.groupsKnown(), play);
    });
}

void RoundStarter::openDailyLevel(Game& game, const QString& level, QDate day)
{
    continueOr(game, level, Navigator::OnTop, [=, this, &game] {
        const Seed seed = dailyLevelSeed(day, game.id());
        const LevelRound::Source late{.seed = seed, .occasion = LevelRound::Occasion::Visit};
        const bool isToday = day == m_context.environment.today();
        start(game, level,
              std::make_unique<LevelRound>(game, level, isToday ? LevelRound::Source{seed, day} : late));
    });
}

void RoundStarter::openDesign(Game& game, const Design& design)
{
    continueOr(game, design.level, Navigator::OnTop,
               [=, this, &game] { start(game, design.level, kindOfDesign(game, design)); });
}

void RoundStarter::openSuggestedLevel(Game& game)
{
    withAchievements(game, [this, &game](const Achievements& earned) {
        if (const QString level = earned.levels.suggestion(); level.isEmpty()) {
            m_context.navigator.show(Route::Levels, {}, &game);
        } else {
            continueOr(game, level, Navigator::OnTop, [=, this, &game] {
                putBeneath(Route::Levels, game);
                start(game, level);
            });
        }
    });
}

void RoundStarter::openLevelAfter(Game& game, const QString& solved)
{
    withAchievements(game, [this, &game, solved](const Achievements& earned) {
        LevelMap map = earned.levels;
        map.award(solved, 1); // The store may not have the solution yet.
        open(game, map.after(solved), Navigator::InPlaceOfTop);
    });
}

void RoundStarter::showStored(const QString& uid)
{
    const auto show = [this](const std::optional<StoredRound>& stored) {
        if (Game* game = stored ? m_catalog.find(stored->game, stored->mode) : nullptr) {
            replay(*game, stored->record, [=, this](const VerifiedRecord& verified) {
                m_context.navigator.push(new ResultPage(m_context, *game, *stored, verified));
            });
        }
    };
    m_context.scores.read(
        m_context.navigator.page(), [uid](ScoreStore& store) { return store.find(uid); },
        m_context.navigator.unlessMovedOn(show));
}

void RoundStarter::showReview(Game& game, const StoredRound& round)
{
    verify(game, round.record, {}, [this, &game, mode = round.mode](const VerifiedRecord& verified) {
        auto* page = new RoundPage("round/ReviewScreen.qml", m_context, game, game.table(mode));
        page->round()->showFinished(verified.record(), verified.takeRules());
        m_context.navigator.push(page);
    });
}

void RoundStarter::withAchievements(const Game& game, const std::function<void(const Achievements&)>& use)
{
    const auto answer = m_context.navigator.unlessMovedOn(use);
    m_context.scores.read(
        m_context.navigator.page(),
        [&game, player = m_context.settings.player()](ScoreStore& store) {
            return Achievements::of(store, game, player);
        },
        answer, [&game, answer] { answer(Achievements{.levels = LevelMap(game.plugin().levels())}); });
}

void RoundStarter::putBeneath(Route route, Game& game)
{
    if (m_context.navigator.depth() == 1) {
        const QSignalBlocker unseen(m_context.navigator); // Its screen is made when it comes to the top.
        m_context.navigator.show(route, {}, &game);
    }
}

void RoundStarter::continueOr(Game& game, const QString& mode, Place place,
                              const std::function<void()>& startAfresh)
{
    const bool needsChosenSeed = m_context.environment.chosenSeed && !game.factsOf(mode).level;
    const auto choose = m_context.navigator.unlessMovedOn([=, this](const QList<KeptRound>& rounds) {
        const auto kept = std::ranges::find(rounds, mode, &KeptRound::mode);
        if (kept == rounds.end() || needsChosenSeed) {
            startAfresh();
        } else {
            resume(kept->uid, place);
        }
    });
    m_context.scores.read(
        m_context.navigator.page(),
        [&game, player = m_context.settings.player()](ScoreStore& store) {
            return KeptRounds(store).offered(game, player);
        },
        choose, [choose] { choose(QList<KeptRound>()); });
}

void RoundStarter::resume(const QString& uid, Place place)
{
    const auto take = [this, place](const std::optional<KeptRound>& kept) {
        Game* game = kept ? m_catalog.find(kept->game, kept->mode) : nullptr;
        if (!game) {
            m_context.notices.confirm(tr("That round was finished or discarded in another window."));
            m_context.navigator.page()->load();
            return;
        }
        verify(*game, kept->record, tr("You can discard it under Unfinished."),
               [=, this](const VerifiedRecord& verified) { resume(*game, *kept, verified, place); });
    };
    m_context.scores.findKept(uid, m_context.navigator.page(), m_context.navigator.unlessMovedOn(take));
}

void RoundStarter::resume(Game& game, const KeptRound& kept, const VerifiedRecord& verified, Place place)
{
    const auto show =
        m_context.navigator.unlessMovedOn([=, this, &game](const std::optional<Design>& design) {
            if (game.factsOf(kept.mode).level) {
                const Route list = design ? Route::Designs : Route::Levels;
                putBeneath(kept.levelDay.isEmpty() ? list : Route::Challenge, game);
            }
            auto* page =
                new PlayPage(m_context, game, kept.mode, kindOf(game, kept, verified.record().seed, design));
            page->continueRound(kept, verified);
            m_context.navigator.push(page, place);
        });
    const auto showPlainly = [show] { show(std::optional<Design>()); };
    if (!game.tool() || !game.hasLevel(kept.mode)) {
        showPlainly();
        return;
    }
    m_context.scores.read(
        m_context.navigator.page(),
        [kept](ScoreStore& store) { return Designs(store).withLevel(kept.game, kept.mode, kept.player); },
        show, showPlainly);
}

std::unique_ptr<RoundKind> RoundStarter::kindFor(const Game& game, const QString& mode,
                                                 std::optional<Seed> seed, const Rival& rival) const
{
    if (game.factsOf(mode).level) {
        // A friend's code may be today's level, which then counts for the day like any other solution.
        const QDate today = m_context.environment.today();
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

std::unique_ptr<RoundKind> RoundStarter::kindOf(const Game& game, const KeptRound& kept, Seed seed,
                                                const std::optional<Design>& design) const
{
    if (const QDate day = QDate::fromString(kept.challenge, Qt::ISODate); day.isValid()) {
        return std::make_unique<DailyRound>(day, false);
    }
    const bool isLevel = game.factsOf(kept.mode).level.has_value();
    if (const QDate day = QDate::fromString(kept.levelDay, Qt::ISODate); isLevel && day.isValid()) {
        return std::make_unique<LevelRound>(game, kept.mode, LevelRound::Source{seed, day, {}, kept.rival});
    }
    if (design && kept.rival.kind == Rival::None) {
        return kindOfDesign(game, *design);
    }
    const bool repeatsItsSeed = isLevel || !kept.rival.record.isEmpty();
    return kindFor(game, kept.mode, repeatsItsSeed ? seed : m_context.environment.chosenSeed, kept.rival);
}

void RoundStarter::verify(const Game& game, const QByteArray& record, const QString& advice,
                          const std::function<void(const VerifiedRecord&)>& use)
{
    replay(game, record, [=, this](const VerifiedRecord& verified) {
        if (verified.succeeded()) {
            use(verified);
        } else {
            m_context.notices.confirm((verified.obstacle() + ' ' + advice).trimmed());
        }
    });
}

void RoundStarter::replay(const Game& game, const QByteArray& record,
                          const std::function<void(const VerifiedRecord&)>& use)
{
    inBackground(
        m_context.navigator.page(), [&game, record] { return VerifiedRecord::inSteps(game, record); },
        m_context.navigator.unlessMovedOn(use));
}

} // namespace dotcade
