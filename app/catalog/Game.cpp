#include "Game.h"

#include "DailySeed.h"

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

QStringList Game::bots(const QString& mode) const
{
    const ModeInfo info = factsOf(mode);
    QStringList names = botsOf(m_facts, info);
    std::ranges::transform(info.rivals, std::back_inserter(names), &RivalInfo::bot);
    return names;
}

Table Game::table(const QString& mode, const QString& challenge) const
{
    const ModeInfo info = factsOf(mode);
    return {.game = id(),
            .mode = mode,
            .epoch = info.scoreEpoch,
            .lowerIsBetter = info.lowerIsBetter.value_or(m_facts.lowerIsBetter),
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

QStringList Game::waysIn() const
{
    QStringList ways = modeIds() + (m_facts.levels ? QStringList{TheLevels} : QStringList());
    if (ways.removeOne(m_facts.firstMode)) {
        ways.prepend(m_facts.firstMode);
    }
    return ways;
}

Job<QString> Game::makeDailyLevel(QDate day) const
{
    return m_plugin.makeLevelInSteps(m_facts.levels.value().dailyDifficulty, dailyLevelSeed(day, id()));
}

QString Game::format(const QString& mode, int score) const
{
    const auto ownWords = factsOf(mode).format;
    return ownWords ? ownWords(score) : (QLocale().toString(score) + ' ' + m_texts.unit).trimmed();
}

QString Game::plainScore(const QString& mode, int score) const
{
    const ModeInfo info = factsOf(mode);
    return info.format && !info.ranked ? info.format(score) : QString::number(score);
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
