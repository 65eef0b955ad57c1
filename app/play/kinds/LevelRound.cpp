#include "kinds/LevelRound.h"

#include "LevelMap.h"

namespace dotcade {

LevelRound::LevelRound(const Game& game, const QString& level, const Source& source)
    : RoundKind({.rival = source.rival,
                 .levelDay = source.day.toString(Qt::ISODate),
                 .onward = onwardOf(game, level, source),
                 .runsAtOnce = true,
                 .offersRaces = false,
                 .isLastMode = !source.day.isValid() && source.rival.kind == Rival::None &&
                               source.occasion == Occasion::Plain,
                 .name = source.name,
                 .isFromFriend = source.occasion == Occasion::Sent}),
      m_game(game), m_seed(source.seed), m_isTrial(source.occasion == Occasion::Trial)
{
}

bool LevelRound::isWorthKeeping(const Round& round) const
{
    if (m_isTrial) {
        return false;
    }
    const std::unique_ptr<Rules> untouched = m_game.plugin().createRules(round.mode().id, m_seed);
    untouched->advanceTo(round.rules().now());
    return round.rules().outcome().assisted || round.rules().snapshot() != untouched->snapshot();
}

RoundKind::Onward LevelRound::onwardOf(const Game& game, const QString& level, const Source& source)
{
    if (source.occasion != Occasion::Plain) {
        return {source.occasion == Occasion::Sent ? Onward::None : Onward::Close};
    }
    if (source.difficulty) {
        return {Onward::NewLevel, *source.difficulty};
    }
    const LevelMap map(game.plugin().levels());
    return {map.contains(level) && !map.isLast(level) ? Onward::NextLevel : Onward::None};
}

} // namespace dotcade
