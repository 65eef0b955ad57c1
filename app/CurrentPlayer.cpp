#include "CurrentPlayer.h"

#include "scores/Players.h"

namespace dotcade {

CurrentPlayer::CurrentPlayer(Services& services) : m_services(services), m_chosen(services.settings.player())
{
    connect(&services.scores, &ScoreService::changed, this, &CurrentPlayer::load);
    connect(&services.settings, &Settings::changed, this, [this] {
        if (const int chosen = m_services.settings.player(); std::exchange(m_chosen, chosen) != chosen) {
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
    m_services.scores.read(
        this,
        [chosen = m_chosen](ScoreStore& store) {
            const QList<Player> players = Players(store).all();
            const auto found = std::ranges::find(players, chosen, &Player::id);
            const Player player = found == players.end() ? players.value(0) : *found;
            return players.size() > 1 ? player : Player{.id = player.id};
        },
        [this](const Player& player) {
            m_number = static_cast<int>(player.id);
            m_name = player.name;
            emit changed();
        });
}

} // namespace dotcade
