#include "launcher/UnfinishedPage.h"

#include "Dates.h"
#include "VerifiedRecord.h"
#include "host/Background.h"

namespace dotcade {

UnfinishedPage::UnfinishedPage(const GameCatalog& catalog, const Settings& settings, ScoreService& scores,
                               Notices& notices, Question& question)
    : Page("launcher/UnfinishedScreen.qml"), m_catalog(catalog), m_player(settings.player()),
      m_scores(scores), m_notices(notices), m_question(question)
{
}

void UnfinishedPage::discard(const QString& uid)
{
    const KeptRound kept = *std::ranges::find(m_kept, uid, &KeptRound::uid);
    const auto drop = [&scores = m_scores, kept] { scores.drop(kept); };
    if (kept.ranked && !kept.challenge.isEmpty()) {
        // An Undo could bring the attempt back after its round was practised.
        m_question.ask({.text = tr("Give up this daily attempt? It cannot be made again."),
                        .action = tr("Give up"),
                        .agreed = drop});
        return;
    }
    drop();
    m_notices.postWithUndo(
        tr("Discarded %1.").arg(std::ranges::find(m_rows.rows(), uid, &ScoreRow::key)->title),
        [&scores = m_scores, kept] { scores.undoRemoval({.kept = {kept}}); });
}

void UnfinishedPage::load()
{
    m_scores.read(
        this, [player = m_player](ScoreStore& store) { return KeptRounds(store).of(player); },
        [this](const QList<KeptRound>& rounds) { show(rounds); });
}

void UnfinishedPage::show(const QList<KeptRound>& rounds)
{
    m_kept = rounds;
    QList<ScoreRow> rows;
    for (const KeptRound& kept : rounds) {
        if (const Game* game = m_catalog.find(kept.game, kept.mode)) {
            QString detail = formatDate(kept.keptAt) + ' ' + formatTime(kept.keptAt);
            if (!kept.challenge.isEmpty()) {
                detail.prepend((kept.ranked ? tr("Daily challenge") : tr("Practice")) + " · ");
            } else if (kept.rival.kind != Rival::None) {
                detail.prepend(tr("Race") + " · ");
            } else if (const int par = game->factsOf(kept.mode).level.value_or(LevelInfo()).par; par > 0) {
                detail.prepend(tr("Par %L1").arg(par) + " · ");
            }
            findScore(*game, kept);
            rows.append({kept.uid, game->name() + ", " + game->mode(kept.mode).name, detail,
                         m_knownScores[kept.record]});
        }
    }
    m_rows.setRows(rows);
}

void UnfinishedPage::findScore(const Game& game, const KeptRound& kept)
{
    if (m_knownScores.contains(kept.record)) {
        return;
    }
    inBackground(
        this, [&game, record = kept.record] { return VerifiedRecord::inSteps(game, record); },
        [this, &game, mode = kept.mode, record = kept.record](const VerifiedRecord& verified) {
            if (verified.succeeded()) {
                const std::optional<int> score = verified.rules().outcome().score;
                m_knownScores[record] = score ? game.format(mode, *score) : QString();
                show(m_kept);
            }
        });
}

} // namespace dotcade
