#include "SharedRound.h"

#include "ExchangeError.h"
#include "RecordBytes.h"
#include "RecordFault.h"

namespace dotcade {

Job<SharedRound> SharedRound::inSteps(const GameCatalog& catalog, QByteArray record)
{
    Game& game = gameOf(catalog, record);
    VerifiedRecord verified = co_await VerifiedRecord::inSteps(game, record);
    co_return SharedRound(game, record, std::move(verified));
}

Game& SharedRound::gameOf(const GameCatalog& catalog, const QByteArray& record)
{
    QString gameId;
    try {
        gameId = QString::fromStdString(toRecord(record).game);
    } catch (const FormatError& error) {
        throw ExchangeError(tr("This round cannot be opened: %1.").arg(describeRecordFault(error.kind())));
    }
    Game* game = catalog.find(gameId);
    if (!game) {
        throw ExchangeError(tr("This round is of a game that this version lacks: %1.").arg(gameId));
    }
    return *game;
}

SharedRound::SharedRound(Game& game, const QByteArray& record, VerifiedRecord verified)
    : m_game(&game), m_verified(std::move(verified))
{
    if (!m_verified.succeeded()) {
        throw ExchangeError(m_verified.obstacle());
    }
    const Outcome outcome = m_verified.rules().outcome();
    if (!outcome.score) {
        throw ExchangeError(tr("This round has no score."));
    }
    m_round = {.game = game.id(),
               .mode = QString::fromStdString(m_verified.record().mode),
               .score = *outcome.score,
               .ranked = false,
               .assisted = outcome.assisted,
               .device = QString::fromStdString(outcome.device),
               .elapsed = m_verified.record().elapsed,
               .record = record};
    // Otherwise one lucky trial could pass for a whole series.
    const ModeInfo mode = m_game->factsOf(m_round.mode);
    if (!m_verified.rules().isOver() && !mode.endless && m_round.elapsed < RoundRecord::MaxElapsed &&
        m_verified.record().commands.size() < RoundRecord::MaxCommands) {
        throw ExchangeError(tr("This round was not played to its end."));
    }
}

} // namespace dotcade
