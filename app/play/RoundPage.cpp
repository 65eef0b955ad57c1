#include "play/RoundPage.h"

#include "exchange/Trials.h"
#include "pages/Saving.h"
#include "pages/SharePage.h"
#include "play/Replay.h"
#include "play/Rerun.h"
#include "play/Session.h"
#include "scores/Progress.h"

namespace dotcade {

RoundPage::RoundPage(QString view, Services& services, Game& game, const QString& mode,
                     const QString& challenge)
    : Page(std::move(view)), m_services(services), m_game(game), m_table(game.table(mode, challenge)),
      m_preferences(services.settings, game.id()), m_round(game.plugin(), mode, 0, services.environment.time),
      m_model(game.plugin().createModel(m_round, m_preferences)), m_result(game), m_top(game)
{
    m_model->load();
    connect(m_model.get(), &GameModel::sounded, this, &Page::sounded);
    connect(&services.scores, &ScoreService::changed, this, &RoundPage::loadScores);
    connect(&services.scores, &ScoreService::changed, this, &RoundPage::loadRecent);
    connect(&m_result, &RoundResult::changed, this, &RoundPage::loadRecent);
    loadScores();
}

QString RoundPage::subtitle() const
{
    return m_table.challenge.isEmpty() ? m_round.mode().name : tr("Daily challenge");
}

void RoundPage::watch()
{
    emit opened(new Replay(m_services, m_game, m_round.record()));
}

void RoundPage::share()
{
    const StoredRound round = m_result.round();
    const QStringList summary = {m_game.name(), m_round.mode().name, m_game.format(round.score)};
    emit opened(new SharePage(m_services.notices, round.record, summary.join(" · ")));
}

void RoundPage::review()
{
    auto* page = new RoundPage("ReviewScreen.qml", m_services, m_game, m_table.mode);
    page->round()->watch(m_round.record(), m_round.record().elapsed);
    page->round()->finish();
    emit opened(page);
}

void RoundPage::playSameSeed()
{
    emit opened(new Session(m_services, m_game, m_table.mode, {.seed = m_round.record().seed}));
}

void RoundPage::exportTrials(const QUrl& file)
{
    m_services.scores.read(
        this,
        // Only the store knows the player's name.
        [round = m_result.round()](ScoreStore& store) { return store.find(round.uid).value_or(round); },
        [this, file](const StoredRound& round) {
            Trials trials(m_game);
            trials.add(round);
            saveAndTell(m_services.notices, file, [content = trials.csv().file()] { return content; });
        });
}

void RoundPage::compareWithEarlierRounds()
{
    m_services.scores.read(
        this,
        [table = m_game.table(m_table.mode), round = m_result.round()](ScoreStore& store) {
            return store.before(round, table, 100);
        },
        [this](const QList<StoredRound>& rounds) {
            QList<RoundRecord> records;
            for (const StoredRound& round : rounds) {
                if (const Rerun rerun(m_game, round.record); rerun.succeeded()) {
                    records.append(rerun.record());
                }
            }
            if (m_round.phase() == Round::Over) {
                m_model->compareWith(records);
            }
        });
}

void RoundPage::loadRecent()
{
    const StoredRound round = m_result.round();
    if (round.uid.isEmpty() || !round.ranked || round.epoch != m_table.epoch) {
        m_recent.show(Progress(), ScoreChart::Marks::LastRound);
        return;
    }
    m_services.scores.read(
        this,
        [table = m_table.wholeMode(), round](ScoreStore& store) {
            if (!store.find(round.uid)) {
                return Progress(); // Deleted, or not saved yet.
            }
            History history(store, table, round.player);
            return Progress::of(history.samples(round.device, 30, round.playedAt.toMSecsSinceEpoch()), table);
        },
        [this, uid = round.uid](const Progress& progress) {
            if (uid == m_result.uid()) {
                m_recent.show(progress, ScoreChart::Marks::LastRound);
            }
        });
}

void RoundPage::loadScores()
{
    m_services.scores.read(
        this,
        [table = m_table, player = m_services.settings.player()](ScoreStore& store) {
            return std::pair(store.best(table.wholeMode(), player), store.top(table, 5));
        },
        [this](const auto& scores) {
            m_best = scores.first;
            m_top.setRounds(scores.second);
            emit bestChanged();
        });
}

} // namespace dotcade
