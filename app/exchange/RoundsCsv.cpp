#include "RoundsCsv.h"

#include "Csv.h"

namespace dotcade {

QByteArray writeRoundsCsv(const QList<StoredRound>& rounds, const GameCatalog& catalog)
{
    Csv csv({"round", "played_at", "player", "game", "mode", "score", "ranked", "assisted", "device",
             "challenge", "elapsed_ms", "epoch", "result"});
    for (const StoredRound& round : rounds) {
        const Game* game = catalog.find(round.game, round.mode);
        const QString result =
            game ? game->plainScore(round.mode, round.score) : QString::number(round.score);
        csv.addRow({round.uid, round.playedAt.toString(Qt::ISODateWithMs), round.playerName, round.game,
                    round.mode, round.score, round.ranked, round.assisted, round.device, round.challenge,
                    qint64{round.elapsed}, round.epoch,
                    result == QString::number(round.score) ? QVariant(round.score) : result});
    }
    return csv.file();
}

} // namespace dotcade
