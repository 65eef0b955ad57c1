#include "options/PlayersPage.h"

#include "Designs.h"
#include "host/Announcer.h"

namespace dotcade {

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
    m_settings.setPlayer(player);
}

void PlayersPage::add(const QString& name)
{
    ask(0, 0);
    // The switch must happen even if this page is closed before the store answers.
    m_scores.write(
        &m_settings,
        [name](ScoreStore& store) {
            Players players(store);
            const Players::Refusal refusal = players.add(name);
            return std::pair(refusal, players.named(name).value_or(Player()));
        },
        [&settings = m_settings, page = QPointer(this)](const auto& outcome) {
            const auto& [refusal, player] = outcome;
            if (refusal == Players::Refusal::None) {
                settings.setPlayer(static_cast<int>(player.id));
                Announcer::say(tr("%1 is playing now.").arg(player.name));
            }
            if (page) {
                page->conclude(refusal, player.name);
            }
        });
}

void PlayersPage::rename(const QString& name)
{
    m_scores.write(
        this, [name, player = m_renaming](ScoreStore& store) { return Players(store).rename(player, name); },
        [this, name](Players::Refusal refusal) { conclude(refusal, cleanPlayerName(name)); });
}

void PlayersPage::remove()
{
    m_scores.write(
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
    m_scores.read(
        this,
        [](ScoreStore& store) {
            Players players(store);
            QList<PlayerRow> rows;
            for (const Player& player : players.all()) {
                rows.append({static_cast<int>(player.id), shownName(player.name),
                             players.roundCount(player.id), Designs(store).countOf(player.id)});
            }
            return rows;
        },
        [this](const QList<PlayerRow>& rows) {
            m_players.setRows(rows);
            emit changed();
        });
}

QString PlayersPage::spareName() const
{
    for (int number = m_players.count() + 1;; ++number) {
        QString name = tr("Player %1").arg(number);
        if (std::ranges::count(m_players.rows(), name, &PlayerRow::name) == 0) {
            return name;
        }
    }
}

void PlayersPage::ask(int renaming, int removing)
{
    m_renaming = renaming;
    m_removing = removing;
    m_refusal.clear();
    emit changed();
}

void PlayersPage::refuse(const QString& why)
{
    m_refusal = why;
    emit changed();
    Announcer::say(why);
}

void PlayersPage::conclude(Players::Refusal refusal, const QString& name)
{
    switch (refusal) {
    case Players::Refusal::EmptyName:
        refuse(tr("Type a name first."));
        return;
    case Players::Refusal::NameTaken:
        refuse(tr("There is already a player called %1.").arg(name));
        return;
    case Players::Refusal::LastPlayer:
        m_notices.confirm(tr("The last player cannot be removed."));
        break;
    case Players::Refusal::Gone: // Another window removed them, which the list is about to show.
    case Players::Refusal::None:
        break;
    }
    cancel();
}

} // namespace dotcade
