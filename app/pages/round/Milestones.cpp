#include "round/Milestones.h"

#include "Achievements.h"

namespace dotcade {

Milestones::Milestones(const Game& game, QString mode, PlayerId player, const RoundResult& result,
                       ScoreService& scores)
    : m_game(game), m_mode(std::move(mode)), m_result(result)
{
    if (game.factsOf(m_mode).level) {
        scores.read(
            this, [&game, player](ScoreStore& store) { return Achievements::of(store, game, player).levels; },
            [this](const LevelMap& map) { m_map = map; });
        connect(result.awards(), &RoundAwards::changed, this, &Milestones::followResult);
    }
}

QString Milestones::title() const
{
    switch (kind()) {
    case Milestone::GroupOpened:
        return tr("%1 is open!").arg(group().name);
    case Milestone::GroupFinished:
        return tr("You finished %1!").arg(group().name);
    case Milestone::LastStar:
        return tr("All %L1 stars are yours!").arg(m_map.mostStars());
    case Milestone::None:
        break;
    }
    return {};
}

void Milestones::followResult()
{
    // A result is shown again once it is saved, and then brings nothing new.
    if (const int stars = m_result.awards()->stars(); stars == 0 || kind() == Milestone::None) {
        m_milestone = m_map.award(m_mode, stars);
        emit changed();
    }
}

} // namespace dotcade
