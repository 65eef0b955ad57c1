#include "pages/UnfinishedPage.h"

#include "pages/Dates.h"
#include "play/Rerun.h"

namespace dotcade {

UnfinishedPage::UnfinishedPage(Services& services) : Page("UnfinishedScreen.qml"), m_services(services)
{
    connect(&services.scores, &ScoreService::changed, this, &UnfinishedPage::load);
    load();
}

void UnfinishedPage::discard(const QString& uid)
{
    const KeptRound kept = *std::ranges::find(m_kept, uid, &KeptRound::uid);
    ScoreService& scores = m_services.scores;
    const auto drop = [&scores, kept] { scores.drop(kept); };
    if (kept.ranked && !kept.challenge.isEmpty()) {
        // An Undo could bring the attempt back after its round was practised.
        m_services.question.ask({.text = tr("Give up this daily attempt? It cannot be made again."),
                                 .action = tr("Give up"),
                                 .agreed = drop});
        return;
    }
    drop();
    m_services.notices.postWithUndo(tr("Discarded the unfinished round."),
                                    [&scores, kept] { scores.restore({.kept = {kept}}); });
}

void UnfinishedPage::load()
{
    m_services.scores.read(
        this,
        [player = m_services.settings.player()](ScoreStore& store) { return KeptRounds(store).of(player); },
        [this](const QList<KeptRound>& rounds) { show(rounds); });
}

void UnfinishedPage::show(const QList<KeptRound>& rounds)
{
    m_kept = rounds;
    QList<UnfinishedRow> rows;
    for (const KeptRound& kept : rounds) {
        const Game* game = m_services.catalog.find(kept.game);
        if (!game || !game->mode(kept.mode)) {
            continue;
        }
        QStringList details;
        if (const Rerun rerun(*game, kept.record); rerun.succeeded()) {
            details += tr("Score %1").arg(game->format(rerun.rules().outcome().score.value_or(0)));
        }
        if (!kept.challenge.isEmpty()) {
            details += kept.ranked ? tr("Daily challenge") : tr("Practice");
        }
        details += formatDate(kept.keptAt) + ' ' + formatTime(kept.keptAt);
        rows.append({kept.uid, game->name() + ", " + game->mode(kept.mode)->name, details.join(" · ")});
    }
    m_rows.setRows(rows);
}

} // namespace dotcade
