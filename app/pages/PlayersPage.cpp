#include "pages/PlayersPage.h"

namespace dotcade {

PlayersPage::PlayersPage(Services& services) : Page("PlayersScreen.qml"), m_services(services)
{
    connect(&services.scores, &ScoreService::changed, this, &PlayersPage::load);
    load();
}

bool PlayersPage::escape()
{
    const bool asking = m_renaming != 0 || m_removing != 0;
    if (asking) {
        cancel();
    }
    return asking;
}

void PlayersPage::choose(int player)
{
    m_services.settings.setPlayer(player);
}

void PlayersPage::add(const QString& name)
{
    ask(0, 0);
    // The switch must happen even if this page is closed before the store answers.
    m_services.scores.write(
        &m_services.settings,
        [name](ScoreStore& store) {
            Players players(store);
            const Players::Refusal refusal = players.add(name);
            return std::pair(refusal, players.named(name).value_or(Player()));
        },
        [&settings = m_services.settings, page = QPointer(this)](const auto& outcome) {
            const auto& [refusal, player] = outcome;
            if (refusal == Players::Refusal::None) {
                settings.setPlayer(static_cast<int>(player.id));
            }
            if (page) {
                page->conclude(refusal, player.name);
            }
        });
}

void PlayersPage::rename(const QString& name)
{
    m_services.scores.write(
        this, [name, player = m_renaming](ScoreStore& store) { return Players(store).rename(player, name); },
        [this, name](Players::Refusal refusal) { conclude(refusal, cleanPlayerName(name)); });
}

void PlayersPage::remove()
{
    m_services.scores.write(
        this, [player = m_removing](ScoreStore& store) { return Players(store).remove(player); },
        [this](Players::Refusal refusal) { conclude(refusal); });
}

void PlayersPage::cancel()
{
    ask(0, 0);
    emit finished();
}

void PlayersPage::load()
{
    m_services.scores.read(
        this,
        [](ScoreStore& store) {
            Players players(store);
            QVariantList rows;
            for (const Player& player : players.all()) {
                rows.append(QVariantMap{{"id", player.id},
                                        {"name", shownName(player.name)},
                                        {"rounds", players.roundCount(player.id)}});
            }
            return rows;
        },
        [this](const QVariantList& rows) {
            // New rows would lose a name that is being typed.
            if (std::exchange(m_players, rows) != rows) {
                emit playersChanged();
            }
        });
}

void PlayersPage::ask(int renaming, int removing)
{
    m_renaming = renaming;
    m_removing = removing;
    m_refusal.clear();
    emit changed();
}

void PlayersPage::conclude(Players::Refusal refusal, const QString& name)
{
    switch (refusal) {
    case Players::Refusal::EmptyName:
        m_refusal = tr("Type a name first.");
        emit changed();
        return;
    case Players::Refusal::NameTaken:
        m_refusal = tr("There is already a player called %1.").arg(name);
        emit changed();
        return;
    case Players::Refusal::LastPlayer:
        m_services.notices.post(tr("The last player cannot be removed."));
        break;
    case Players::Refusal::Gone: // Another window removed them, which the list is about to show.
    case Players::Refusal::None:
        break;
    }
    cancel();
}

} // namespace dotcade
