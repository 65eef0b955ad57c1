#include "Players.h"

#include "Database.h"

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

/// Unicode's Default_Ignorable_Code_Point, which Qt does not offer.
bool drawsNothing(char32_t code)
{
    static constexpr std::array<std::pair<char32_t, char32_t>, 17> Ranges = {{{0xAD, 0xAD},
                                                                              {0x34F, 0x34F},
                                                                              {0x61C, 0x61C},
                                                                              {0x115F, 0x1160},
                                                                              {0x17B4, 0x17B5},
                                                                              {0x180B, 0x180F},
                                                                              {0x200B, 0x200F},
                                                                              {0x202A, 0x202E},
                                                                              {0x2060, 0x206F},
                                                                              {0x3164, 0x3164},
                                                                              {0xFE00, 0xFE0F},
                                                                              {0xFEFF, 0xFEFF},
                                                                              {0xFFA0, 0xFFA0},
                                                                              {0xFFF0, 0xFFF8},
                                                                              {0x1BCA0, 0x1BCA3},
                                                                              {0x1D173, 0x1D17A},
                                                                              {0xE0000, 0xE0FFF}}};
    return std::ranges::any_of(Ranges,
                               [=](auto range) { return code >= range.first && code <= range.second; });
}

} // namespace

QString cleanPlayerName(const QString& name, qsizetype limit)
{
    std::u32string codes = name.simplified().toStdU32String();
    std::erase_if(codes, isControl);
    codes = QString::fromStdU32String(codes)
                .normalized(QString::NormalizationForm_C)
                .simplified()
                .toStdU32String();
    return QString::fromStdU32String(codes.substr(0, limit)).trimmed();
}

QString lookOf(const QString& name)
{
    constexpr char32_t BlankBraille = 0x2800;
    std::u32string codes = cleanPlayerName(name).toStdU32String();
    std::erase_if(codes, drawsNothing);
    std::ranges::replace(codes, BlankBraille, U' ');
    return cleanPlayerName(QString::fromStdU32String(codes)).toCaseFolded();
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
    // An older store may hold names with the same look, and then the exact one wins.
    for (const Player& player : all()) {
        if (player.name == wanted || (!found && lookOf(player.name) == lookOf(wanted))) {
            found = player;
        }
    }
    return found;
}

int Players::roundCount(PlayerId player)
{
    return m_store.database().value("SELECT count(*) FROM rounds WHERE player = ?", {player}).toInt();
}

bool Players::wasRemoved(PlayerId player)
{
    // AUTOINCREMENT notes the highest id that it has ever given.
    return m_store.database()
        .value("SELECT ? BETWEEN 1 AND seq AND ? NOT IN (SELECT id FROM players)"
               " FROM sqlite_sequence WHERE name = 'players'",
               {player, player})
        .toBool();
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
    if (lookOf(name).isEmpty()) {
        return Refusal::EmptyName;
    }
    const std::optional<Player> namesake = named(name);
    return namesake && namesake->id != owner ? Refusal::NameTaken : Refusal::None;
}

} // namespace dotcade
