#include "CurrentPlayer.h"

#include "Players.h"

namespace dotcade {

CurrentPlayer::CurrentPlayer(Settings& settings, ScoreService& scores)
    : m_settings(settings), m_scores(scores), m_chosen(settings.player())
{
    connect(&scores, &ScoreService::changed, this, &CurrentPlayer::load);
    connect(&settings, &Settings::changed, this, [this, &settings] {
        if (const int chosen = settings.player(); std::exchange(m_chosen, chosen) != chosen) {
            load();
            emit switched();
        }
    });
    load();
}

QString CurrentPlayer::name() const
{
    return shownName(m_name);
}

void CurrentPlayer::load()
{
    m_scores.read(
        this,
        [chosen = m_chosen](ScoreStore& store) {
            const QList<Player> players = Players(store).all();
            const auto found = std::ranges::find(players, chosen, &Player::id);
            const Player player = found == players.end() ? players.value(0) : *found;
            return players.size() > 1 ? player : Player{.id = player.id};
        },
        [this, asked = m_chosen](const Player& player) {
            if (asked == m_chosen && player.id != asked) {
                m_settings.setPlayer(static_cast<int>(player.id));
            }
            m_number = static_cast<int>(player.id);
            m_name = player.name;
            emit changed();
        });
}

} // namespace dotcade
