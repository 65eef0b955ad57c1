#include "kinds/LevelRound.h"

#include "LevelMap.h"

namespace dotcade {

LevelRound::LevelRound(const Game& game, const QString& level, const Source& source)
    : RoundKind({.rival = source.rival,
                 .levelDay = source.day.toString(Qt::ISODate),
                 .onward = onwardOf(game, level, source.difficulty),
                 .runsAtOnce = true,
                 .offersRaces = false,
                 .isLastMode = !source.day.isValid() && source.rival.kind == Rival::None}),
      m_game(game), m_seed(source.seed)
{
}

bool LevelRound::isWorthKeeping(const Round& round) const
{
    const std::unique_ptr<Rules> untouched = m_game.plugin().createRules(round.mode().id, m_seed);
    untouched->advanceTo(round.rules().now());
    return round.rules().outcome().assisted || round.rules().snapshot() != untouched->snapshot();
}

RoundKind::Onward LevelRound::onwardOf(const Game& game, const QString& level, std::optional<int> difficulty)
{
    if (difficulty) {
        return {Onward::NewLevel, *difficulty};
    }
    const LevelMap map(game.plugin().levels());
    return {map.contains(level) && !map.isLast(level) ? Onward::NextLevel : Onward::None};
}

} // namespace dotcade
