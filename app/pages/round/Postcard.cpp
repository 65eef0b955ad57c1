#include "round/Postcard.h"

#include "DailySeed.h"
#include "Dates.h"
#include "Invitation.h"
#include "RecordBytes.h"
#include "ShareCode.h"

namespace dotcade {

Postcard Postcard::ofRound(Game& game, const StoredRound& round, ScoreRow earned, QDate today)
{
    const ModeInfo mode = game.mode(round.mode);
    const Seed seed = seedOf(round.record).value_or(0);
    const QString title = game.name() + " · " + std::exchange(earned.title, {});
    earned.score = game.format(round.mode, round.score);
    Postcard card{.code = ShareCode::write(round.record),
                  .purpose = tr("Your friend can try to beat this very round, or watch it. If they have "
                                "played it already, they see who won. It holds no name."),
                  .title = title,
                  .results = {earned},
                  .game = &game};
    if (mode.level) {
        card.pictureCode =
            Invitation{game.id(), round.mode, {}, dayOfLevelSeed(seed, game.id(), today)}.code();
        card.board = mode.level->board;
    } else {
        card.pictureCode = card.code;
        card.board = game.plugin().startingBoard(*game.plugin().createRules(round.mode, seed));
    }
    return card;
}

Postcard Postcard::ofDesign(Game& game, const Design& design)
{
    const ModeInfo mode = game.mode(design.level);
    const QString code = Invitation{game.id(), design.level, design.name}.code();
    return {.code = code,
            .purpose = tr("Your friend can play this puzzle at once, and send you their number of moves. It "
                          "holds no solution."),
            .pictureCode = code,
            .title = design.name.isEmpty() ? mode.name : design.name,
            .results = {{.title = mode.rule}},
            .game = &game,
            .board = mode.level.value().board,
            .unprovedLevel = design.level};
}

Postcard Postcard::ofDay(QDate day, const QList<ScoreRow>& results, Game* game, const QString& level)
{
    const QString code = Invitation{.day = day}.code();
    return {.code = code,
            .purpose = tr("It opens this day's challenge for your friend, and holds none of your play."),
            .pictureCode = code,
            .title = formatDate(day.startOfDay()),
            .results = results,
            .game = game,
            .board = level.isEmpty() ? QString() : game->factsOf(level).level.value().board};
}

QString Postcard::line() const
{
    QStringList parts{title};
    for (const ScoreRow& row : results) {
        parts.append(row.line());
    }
    return parts.join(" · ");
}

} // namespace dotcade
