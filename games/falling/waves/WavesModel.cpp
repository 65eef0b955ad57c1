#include "waves/WavesModel.h"

#include "FieldUnits.h"
#include "Sounds.h"
#include "waves/WaveWords.h"

#include <QLocale>

namespace dotcade::falling {

WavesModel::WavesModel(Round& round) : AimingModel(round)
{
    connect(&round, &Round::phaseChanged, this, &WavesModel::listFeats);
}

int WavesModel::hitsTowardsNext() const
{
    return multiplier() == WavesTally::TopMultiplier ? hitsPerStep() : rules().tally().streak % hitsPerStep();
}

bool WavesModel::isInDanger() const
{
    constexpr Millis Warning = 1300;
    return std::ranges::any_of(rules().dots(), [this](const WaveDot& dot) {
        return rules().isThreat(dot) && !dot.popsAt && dot.exitsAt() < rules().now() + Warning;
    });
}

QString WavesModel::waveName() const
{
    return WaveWords::nameOf(rules().wave().theme);
}

QString WavesModel::lesson() const
{
    const std::optional<Kind> kind = rules().wave().newKind();
    return kind && !hasLearnt(wave()) ? WaveWords::lessonOn(*kind) : QString();
}

QPointF WavesModel::pointedAt() const
{
    const bool points = isTeaching() && rules().tally().hits == 0 && !rules().dots().empty();
    return points ? toUnits(rules().dots().front().centre(rules().now())) : QPointF();
}

QString WavesModel::advice() const
{
    return round()->phase() == Round::Over ? WaveWords::tipFor(rules().tally(), wave()) : QString();
}

QString WavesModel::verdict() const
{
    if (round()->phase() != Round::Over) {
        return {};
    }
    return rules().tally().hits == 0 ? tr("No dot was hit") : tr("You reached wave %L1").arg(wave());
}

void WavesModel::reload()
{
    rules().events().take();
    m_dots.reset(rules());
    m_announcedWave = 0;
    listFeats();
    emit waveChanged();
}

void WavesModel::update()
{
    for (const auto& event : rules().events().take()) {
        std::visit([this](const auto& kind) { show(kind); }, event);
    }
    m_dots.follow(rules());
    announceWave();
    beatHeart(lives());
}

QList<Figure> WavesModel::liveFigures() const
{
    const QLocale locale;
    QList<Figure> figures{scoreFigure(),
                          {tr("Wave"), locale.toString(wave())},
                          {tr("Multiplier"), locale.toString(multiplier())}};
    if (rules().hasLives()) {
        figures.insert(1, livesFigure(lives()));
    }
    return figures;
}

void WavesModel::show(const WaveCleared& event)
{
    if (rules().hasLives() && rules().tally().hits > 0) {
        learn(wave() - 1); // Each of the first waves is a lesson, and Rush skips them.
    }
    emit waveChanged();
    emit sounded(waveClearedSound(event.gaveLife));
    if (event.gaveLife) {
        emit lifeGained();
        Announcer::say(tr("A life back. Lives %1").arg(lives()));
    }
}

void WavesModel::show(const Popped& event)
{
    const WaveDot& dot = event.dot;
    const bool wasPressed = event.placeInChain == 0;
    emit popped(toUnits(event.centre), toUnits(dot.radius()), static_cast<int>(dot.kind), dot.colour,
                wasPressed && dot.kind != Kind::Burst ? event.points : 0);
    emit sounded(wasPressed ? streakSound(event.streak) : chainSound(event.placeInChain));
    if (dot.kind == Kind::Burst) {
        emit sounded(blastSound());
    }
}

void WavesModel::show(const MultiplierRose& event)
{
    emit sounded(multiplierSound(event.multiplier));
    Announcer::say(tr("Multiplier %1").arg(event.multiplier));
}

void WavesModel::show(const ChainEnded& event)
{
    emit chainEnded(toUnits(event.centre), event.length, event.points);
    Announcer::say(tr("Chain of %1").arg(event.length));
}

void WavesModel::show(const FormationCleared& event)
{
    emit formationCleared(toUnits(event.centre), event.bonus);
    emit sounded(formationSound());
}

void WavesModel::show(const Slipped& event)
{
    emit missed(toUnits(event.point));
    emit sounded(missSound(event.lostMultiplier));
    if (event.lostMultiplier > 1) {
        emit streakBroken(event.lostMultiplier);
        Announcer::say(tr("Streak broken"));
    }
}

void WavesModel::show(const LifeLost& event)
{
    showLostLife(toUnits(event.place.x), event.livesLeft);
}

void WavesModel::announceWave()
{
    if (round()->countdown() == 0 && std::exchange(m_announcedWave, wave()) != wave()) {
        Announcer::say(tr("Wave %1: %2").arg(wave()).arg(waveName()));
        Announcer::say(lesson());
    }
}

void WavesModel::listFeats()
{
    const QLocale locale;
    const WavesTally& tally = rules().tally();
    m_feats.setFigures({{tr("Wave reached"), locale.toString(wave())},
                        {tr("Longest streak"), locale.toString(tally.longestStreak)},
                        {tr("Best chain"), locale.toString(tally.bestChain)}});
}

} // namespace dotcade::falling
