#include "exchange/SharedRound.h"

#include "exchange/Files.h"
#include "exchange/RecordFault.h"
#include "play/Rerun.h"
#include "scores/RecordBytes.h"

namespace dotcade {

SharedRound::SharedRound(const GameCatalog& catalog, const QByteArray& record)
{
    QString gameId;
    try {
        gameId = QString::fromStdString(toRecord(record).game);
    } catch (const FormatError& error) {
        throw ExchangeError(tr("This round cannot be opened: %1.").arg(describeRecordFault(error.kind())));
    }
    m_game = catalog.find(gameId);
    if (!m_game) {
        throw ExchangeError(tr("This round is of a game that this version lacks: %1.").arg(gameId));
    }
    const Rerun rerun(*m_game, record);
    if (!rerun.succeeded()) {
        throw ExchangeError(rerun.obstacle());
    }
    const Outcome outcome = rerun.rules().outcome();
    if (!outcome.score) {
        throw ExchangeError(tr("This round has no score."));
    }
    m_seed = rerun.record().seed;
    m_round = {.game = gameId,
               .mode = QString::fromStdString(rerun.record().mode),
               .score = *outcome.score,
               .ranked = false,
               .assisted = outcome.assisted,
               .device = QString::fromStdString(outcome.device),
               .elapsed = rerun.record().elapsed,
               .record = record};
    // Otherwise one lucky trial could pass for a whole series.
    if (!rerun.rules().isOver() && !m_game->mode(m_round.mode)->endless &&
        m_round.elapsed < RoundRecord::MaxElapsed &&
        rerun.record().commands.size() < RoundRecord::MaxCommands) {
        throw ExchangeError(tr("This round was not played to its end."));
    }
}

} // namespace dotcade
