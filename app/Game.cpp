#include "Game.h"

#include <QFile>
#include <QLocale>

namespace dotcade {

Game::Game(const GamePlugin& plugin, QObject* parent)
    : QObject(parent), m_plugin(plugin), m_info(plugin.describe())
{
}

QVariantList Game::modes() const
{
    QVariantList modes;
    for (const ModeInfo& mode : m_info.modes) {
        modes.append(QVariantMap{{"id", mode.id}, {"name", mode.name}, {"rule", mode.rule}});
    }
    return modes;
}

QStringList Game::modeIds() const
{
    QStringList ids;
    for (const ModeInfo& mode : m_info.modes) {
        ids.append(mode.id);
    }
    return ids;
}

const ModeInfo* Game::mode(const QString& id) const
{
    const auto found = std::ranges::find(m_info.modes, id, &ModeInfo::id);
    return found == m_info.modes.end() ? nullptr : &*found;
}

Table Game::table(const QString& mode, const QString& challenge) const
{
    return {.game = id(),
            .mode = mode,
            .epoch = this->mode(mode)->scoreEpoch,
            .lowerIsBetter = m_info.lowerIsBetter,
            .challenge = challenge};
}

QString Game::challengeMode() const
{
    if (mode(m_info.challengeMode)) {
        return m_info.challengeMode;
    }
    const auto limited = std::ranges::find(m_info.modes, false, &ModeInfo::endless);
    return (limited == m_info.modes.end() ? m_info.modes.first() : *limited).id;
}

QString Game::format(int score) const
{
    return (QLocale().toString(score) + ' ' + m_info.unit).trimmed();
}

QUrl Game::view(const QString& name) const
{
    const QUrl url = m_info.views.resolved(QUrl(name + ".qml"));
    return QFile::exists(':' + url.path()) ? url : QUrl();
}

void Game::setCard(Card card)
{
    m_card = std::move(card);
    emit cardChanged();
}

QString Game::keptMode() const
{
    const ModeInfo* kept = mode(m_card.kept.value(0).mode);
    return kept ? kept->name : QString();
}

void Game::describe()
{
    m_info = m_plugin.describe();
    emit described();
    emit cardChanged();
}

} // namespace dotcade
