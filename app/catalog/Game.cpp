#include "Game.h"

#include <QFile>
#include <QLocale>

namespace dotcade {

Game::Game(const GamePlugin& plugin, QObject* parent)
    : QObject(parent), m_plugin(plugin), m_facts(plugin.describe())
{
}

QStringList Game::modeIds() const
{
    QStringList ids;
    for (const ModeInfo& mode : m_facts.modes) {
        ids.append(mode.id);
    }
    return ids;
}

Table Game::table(const QString& mode, const QString& challenge) const
{
    return {.game = id(),
            .mode = mode,
            .epoch = m_facts.modes[modeIds().indexOf(mode)].scoreEpoch,
            .lowerIsBetter = m_facts.lowerIsBetter,
            .challenge = challenge,
            .resumable = m_facts.resumable};
}

QString Game::challengeMode() const
{
    if (hasMode(m_facts.challengeMode)) {
        return m_facts.challengeMode;
    }
    const auto limited = std::ranges::find(m_facts.modes, false, &ModeInfo::endless);
    return (limited == m_facts.modes.end() ? m_facts.modes.first() : *limited).id;
}

QString Game::format(int score) const
{
    return (QLocale().toString(score) + ' ' + unit()).trimmed();
}

QUrl Game::view(const QString& name) const
{
    const QUrl url = m_facts.views.resolved(QUrl(name + ".qml"));
    return QFile::exists(':' + url.path()) ? url : QUrl();
}

void Game::describe()
{
    m_texts = m_plugin.describe();
    emit described();
}

} // namespace dotcade
