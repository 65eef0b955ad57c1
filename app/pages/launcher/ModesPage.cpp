#include "launcher/ModesPage.h"

namespace dotcade {

void ModesPage::play(const QString& mode)
{
    if (mode.isEmpty()) {
        m_navigator.back();
        m_navigator.show(Route::Levels, {}, m_game);
    } else {
        m_rounds.open(*m_game, mode, Navigator::InPlaceOfTop);
    }
}

void ModesPage::showUnfinished()
{
    m_navigator.back();
    m_navigator.show(Route::Unfinished);
}

void ModesPage::load()
{
    if (m_modes.count() == 0) {
        show({}, {});
    }
    m_scores.read(
        this,
        [&catalog = m_catalog, game = m_game, player = m_player](ScoreStore& store) {
            KeptRounds kept(store);
            const auto isPlayable = [&](const KeptRound& round) {
                return catalog.find(round.game, round.mode);
            };
            return std::tuple(Achievements::of(store, *game, player), kept.offered(*game, player),
                              std::ranges::count_if(kept.of(player), isPlayable));
        },
        [this](const auto& found) {
            const auto& [earned, kept, unfinished] = found;
            m_unfinished = static_cast<int>(unfinished);
            show(earned, kept);
        });
}

void ModesPage::show(const Achievements& earned, const QList<KeptRound>& kept)
{
    QList<ModeRow> rows = modeRowsOf(*m_game, earned);
    for (ModeRow& row : rows) {
        row.kept = std::ranges::count(kept, row.mode, &KeptRound::mode) > 0;
    }
    // What a newcomer is offered leads the list, with whatever it opens.
    const QString first = m_game->waysIn().first();
    std::ranges::stable_partition(rows, [&](const ModeRow& row) {
        return row.mode.isEmpty()
                   ? first == TheLevels
                   : m_game->factsOf(row.mode).requirement.value_or(Requirement{row.mode}).mode == first;
    });
    m_modes.setRows(rows);
    emit changed();
}

} // namespace dotcade
