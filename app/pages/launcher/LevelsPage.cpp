#include "launcher/LevelsPage.h"

#include "Achievements.h"

namespace dotcade {

LevelsPage::LevelsPage(RoundStarter& rounds, Game& game, PlayerId player, ScoreService& scores)
    : Page("launcher/LevelsScreen.qml"), m_rounds(rounds), m_game(&game), m_player(player), m_scores(scores),
      m_map(game.plugin().levels())
{
}

QString LevelsPage::offerOf(const QString& level) const
{
    if (level.isEmpty()) {
        return {};
    }
    return (m_kept.contains(level) ? tr("Continue %1") : tr("Play %1")).arg(m_game->mode(level).name);
}

QString LevelsPage::unlisted() const
{
    const auto found = std::ranges::find_if(
        m_kept, [this](const QString& mode) { return !m_map.contains(mode) && m_game->factsOf(mode).level; });
    return found == m_kept.end() ? QString() : *found;
}

void LevelsPage::prepareNew()
{
    m_scores.read(
        this,
        [game = m_game, player = m_player](ScoreStore& store) {
            return Achievements::of(store, *game, player).levels.groupsKnown();
        },
        [this](int groupsKnown) {
            if (!difficulties().isEmpty()) {
                m_rounds.levelMaker().prepare(*m_game, static_cast<int>(difficulties().size()) - 1,
                                              groupsKnown);
            }
        });
}

void LevelsPage::load()
{
    m_scores.read(
        this,
        [game = m_game, player = m_player](ScoreStore& store) {
            QStringList kept;
            std::ranges::transform(KeptRounds(store).offered(*game, player), std::back_inserter(kept),
                                   &KeptRound::mode);
            return std::pair(Achievements::of(store, *game, player).levels, kept);
        },
        [this](const auto& found) {
            std::tie(m_map, m_kept) = found;
            show();
        },
        [this] { show(); });
}

void LevelsPage::show()
{
    const QStringList open = m_map.openLevels();
    const QString suggested = m_map.suggestion();
    QList<LevelGroupRow> groups;
    for (int index = 0; index < m_map.groups().size(); ++index) {
        const LevelGroup& group = m_map.groups()[index];
        const int needed = m_map.neededToOpen(index);
        QList<LevelRow> levels;
        for (const ModeInfo& level : needed > 0 ? QList<ModeInfo>() : group.levels) {
            levels.append({level.id, level.name, m_map.stars(level.id), open.contains(level.id),
                           m_kept.contains(level.id), level.id == suggested, level.level->board});
        }
        m_levels[index].setRows(levels);
        groups.append({group.name, starsOf(m_map.stars(group), MostStars * group.levels.size()),
                       needed > 0
                           ? tr("Solve %n more in %1 to open it.", nullptr, needed).arg(groups.last().name)
                           : QString(),
                       &m_levels[index], static_cast<int>(group.accent.value_or(m_game->facts().accent)),
                       group.emblem, !levels.isEmpty() && std::ranges::all_of(levels, &LevelRow::stars)});
    }
    m_groups.setRows(groups);
    emit changed();
}

} // namespace dotcade
