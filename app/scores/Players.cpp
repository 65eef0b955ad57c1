#include "scores/Players.h"

#include "scores/Database.h"

#include <QCoreApplication>

namespace dotcade {
namespace {

/// Joiners and tags stay, because scripts and emoji need them. What turns the text around does not.
bool isControl(char32_t code)
{
    const QChar::Category category = QChar::category(code);
    return category == QChar::Other_Control || category == QChar::Other_Surrogate || code == 0x200b ||
           code == 0xfeff || (code >= 0x202a && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
}

} // namespace

QString cleanPlayerName(const QString& name)
{
    std::u32string codes = name.simplified().toStdU32String();
    std::erase_if(codes, isControl);
    codes = QString::fromStdU32String(codes)
                .normalized(QString::NormalizationForm_C)
                .simplified()
                .toStdU32String();
    return QString::fromStdU32String(codes.substr(0, MaxPlayerNameLength)).trimmed();
}

QString shownName(const QString& name)
{
    return name == "Player" ? QCoreApplication::translate("Players", "Player") : name;
}

QList<Player> Players::all()
{
    QList<Player> players;
    m_store.database().forEach("SELECT id, name FROM players ORDER BY id", {}, [&](const QSqlQuery& row) {
        players.append({.id = row.value(0).toLongLong(), .name = row.value(1).toString()});
    });
    return players;
}

std::optional<Player> Players::named(const QString& name)
{
    const QString wanted = cleanPlayerName(name);
    std::optional<Player> found;
    // An import may bring names that differ only in case, and then the exact one wins.
    for (const Player& player : all()) {
        if (player.name == wanted || (!found && player.name.compare(wanted, Qt::CaseInsensitive) == 0)) {
            found = player;
        }
    }
    return found;
}

int Players::roundCount(PlayerId player)
{
    return m_store.database().value("SELECT count(*) FROM rounds WHERE player = ?", {player}).toInt();
}

Players::Refusal Players::add(const QString& name)
{
    const Refusal refusal = check(name, std::nullopt);
    if (refusal == Refusal::None) {
        m_store.database().run("INSERT INTO players (name) VALUES (?)", {cleanPlayerName(name)});
    }
    return refusal;
}

Players::Refusal Players::rename(PlayerId player, const QString& name)
{
    const Refusal refusal = m_store.resolve(player) == player ? check(name, player) : Refusal::Gone;
    if (refusal == Refusal::None) {
        m_store.database().run("UPDATE players SET name = ? WHERE id = ?", {cleanPlayerName(name), player});
    }
    return refusal;
}

Players::Refusal Players::remove(PlayerId player)
{
    if (m_store.resolve(player) != player) {
        return Refusal::Gone;
    }
    if (all().size() == 1) {
        return Refusal::LastPlayer;
    }
    m_store.database().run("DELETE FROM players WHERE id = ?", {player});
    return Refusal::None;
}

Players::Refusal Players::check(const QString& name, std::optional<PlayerId> owner)
{
    if (cleanPlayerName(name).isEmpty()) {
        return Refusal::EmptyName;
    }
    const std::optional<Player> namesake = named(name);
    return namesake && namesake->id != owner ? Refusal::NameTaken : Refusal::None;
}

} // namespace dotcade
