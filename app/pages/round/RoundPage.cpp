#include "round/RoundPage.h"

#include "DailySeed.h"
#include "Dates.h"
#include "Saving.h"
#include "Trials.h"
#include "host/Background.h"
#include "round/ReplayPage.h"
#include "round/RoundStarter.h"
#include "round/SharePage.h"

namespace dotcade {

RoundPage::RoundPage(QString screen, const RoundContext& context, Game& game, Table table)
    : Page(std::move(screen)), m_context(context), m_game(game), m_table(std::move(table)),
      m_preferences(context.settings, game.id()),
      m_round(game.plugin(), m_table.mode, 0, context.environment.time),
      m_model(game.plugin().createModel(m_round, m_preferences)),
      m_result(game, m_table, context.settings.player(), context.scores)
{
    m_model->load();
    connect(m_model.get(), &GameModel::sounded, this, &Page::sounded);
    m_result.awards()->setLevel(m_model->level());
    connect(m_model.get(), &GameModel::levelProved, this, [this] {
        m_result.awards()->setLevel(m_model->level());
        announceResult();
    });
    connect(m_result.awards(), &RoundAwards::changed, this, &RoundPage::sumUp);
    connect(m_model.get(), &GameModel::changed, this, [this] {
        if (m_result.isReady()) {
            emit verdictChanged();
        }
    });
}

QString RoundPage::verdict() const
{
    const RoundAwards& awards = *m_result.awards();
    QStringList verdicts{contest().verdict,
                         awards.isNew() || awards.givesStars() ? awards.title() : QString(),
                         hasRound() ? m_model->verdict() : QString(),
                         m_result.isNewBest() ? tr("New best") : QString(),
                         awards.title(),
                         m_result.score().isEmpty() ? tr("No score") : QString()};
    verdicts.removeAll(QString());
    return verdicts.value(0);
}

void RoundPage::seekAdvice()
{
    if (hasRound()) {
        m_model->seekAdvice();
    }
}

void RoundPage::sumUp()
{
    m_actions.show(offer());
    emit verdictChanged();
}

void RoundPage::watch()
{
    navigator().push(new ReplayPage(m_context, m_game, m_round.record()));
}

void RoundPage::share()
{
    const ScoreRow earned{
        .title = modeName(), .medal = m_result.awards()->medal(), .stars = m_result.awards()->stars()};
    navigator().push(new SharePage(
        Postcard::ofRound(m_game, m_result.round(), earned, m_context.environment.today()), notices()));
}

void RoundPage::review()
{
    m_context.rounds.showReview(m_game, m_result.round());
}

QList<ActionList::Action> RoundPage::usualActions(const QString& wordForSharing)
{
    if (!hasRound() || m_result.score().isEmpty()) {
        return {};
    }
    QList<ActionList::Action> actions{{tr("Replay"), [this] { watch(); }},
                                      {wordForSharing, [this] { share(); }, {}, false}};
    if (!view("Review").isEmpty()) {
        actions.append({tr("Review"), [this] { review(); }, {}, false});
    }
    if (!m_game.facts().trialColumns.isEmpty()) {
        actions.append({tr("Export"), [this] { emit trialsFileWanted(); }, tr("Saves the trials as CSV")});
    }
    return actions;
}

QString RoundPage::subtitle() const
{
    return m_table.challenge.isEmpty() ? modeName() : tr("Daily challenge");
}

void RoundPage::nameLevel(const QString& name)
{
    m_levelName = name;
    emit subtitleChanged();
}

QString RoundPage::modeName() const
{
    if (!m_levelName.isEmpty()) {
        return m_levelName;
    }
    const QDate day = m_round.mode().level
                          ? dayOfLevelSeed(m_round.record().seed, m_game.id(), m_context.environment.today())
                          : QDate();
    return day.isValid() ? formatDate(day.startOfDay()) : m_round.mode().name;
}

void RoundPage::announceResult() const
{
    if (!m_result.isReady() || m_result.awards()->awaitsProof()) {
        return;
    }
    if (!m_result.score().isEmpty()) {
        Announcer::say(tr("Score %1").arg(m_game.format(m_table.mode, m_result.round().score)));
    }
    Announcer::say(hasRound() ? m_model->verdict() : QString());
    if (const int stars = m_result.awards()->stars(); stars > 0) {
        Announcer::say(tr("Stars %1").arg(stars));
    }
    Announcer::say(m_result.awards()->title());
    Announcer::say(m_result.awards()->goal());
    Announcer::say(m_result.isNewBest() ? tr("New best") : QString());
    Announcer::say(m_result.remark());
    Announcer::say(hasResultsInPlace() ? QString() : advice());
}

void RoundPage::exportTrials(const QUrl& file)
{
    scores().read(
        this,
        // Only the store knows the player's name.
        [round = m_result.round()](ScoreStore& store) { return store.find(round.uid).value_or(round); },
        [this, file](const StoredRound& round) {
            saveAndTell(notices(), file, [&game = m_game, round] {
                Trials trials(game);
                trials.add(round);
                return trials.csv().file();
            });
        });
}

void RoundPage::compareWithEarlierRounds()
{
    const auto verifyAll = [&game = m_game](const QList<StoredRound>& rounds) -> Job<QList<RoundRecord>> {
        QList<RoundRecord> records;
        for (const StoredRound& round : rounds) {
            const VerifiedRecord verified = co_await VerifiedRecord::inSteps(game, round.record);
            if (verified.succeeded()) {
                records.append(verified.record());
            }
        }
        co_return records;
    };
    const auto compare = [this, uid = m_result.uid()](const QList<RoundRecord>& records) {
        if (m_result.uid() == uid) {
            m_model->compareWith(records);
        }
    };
    scores().read(
        this,
        [table = m_table, round = m_result.round()](ScoreStore& store) {
            return store.before(round, table, 100);
        },
        [=, this](const QList<StoredRound>& rounds) {
            inBackground(this, std::bind_front(verifyAll, rounds), compare);
        });
}

} // namespace dotcade
