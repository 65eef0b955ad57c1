#pragma once

#include "AimingModel.h"
#include "waves/WaveDotList.h"

namespace dotcade::falling {

/// Shows a round of Waves, and sounds and announces what happens in it.
class WavesModel : public dotcade::falling::AimingModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The plugin creates the model")
    Q_PROPERTY(dotcade::falling::WaveDotList* dots READ dots CONSTANT)
    Q_PROPERTY(int lives READ lives NOTIFY changed)
    Q_PROPERTY(int mostLives READ mostLives CONSTANT)
    Q_PROPERTY(int multiplier READ multiplier NOTIFY changed)
    Q_PROPERTY(int hitsPerStep READ hitsPerStep CONSTANT)
    Q_PROPERTY(int hitsTowardsNext READ hitsTowardsNext NOTIFY changed)
    Q_PROPERTY(bool inDanger READ isInDanger NOTIFY changed)
    Q_PROPERTY(int wave READ wave NOTIFY waveChanged)
    Q_PROPERTY(QString waveName READ waveName NOTIFY waveChanged)
    Q_PROPERTY(bool breathing READ isBreathing NOTIFY changed)
    Q_PROPERTY(int newKind READ newKind NOTIFY waveChanged)
    Q_PROPERTY(QString lesson READ lesson NOTIFY changed)
    /// A finger points here for a newcomer, until their first hit. It is null for anyone else.
    Q_PROPERTY(QPointF pointedAt READ pointedAt NOTIFY changed)
    Q_PROPERTY(dotcade::FigureList* feats READ feats CONSTANT)

public:
    explicit WavesModel(Round& round);

    WaveDotList* dots() { return &m_dots; }
    int lives() const { return rules().lives(); }
    int mostLives() const { return rules().hasLives() ? WavesRules::MostLives : 0; }
    int multiplier() const { return rules().tally().multiplier(); }
    int hitsPerStep() const { return WavesTally::HitsPerStep; }
    /// All of `hitsPerStep` at the top multiplier.
    int hitsTowardsNext() const;
    /// Whether a dot is about to take a life.
    bool isInDanger() const;

    int wave() const { return rules().wave().number; }
    QString waveName() const;
    /// Whether the wave has yet to begin.
    bool isBreathing() const { return rules().formationsArrived() == 0; }
    /// The `WaveDotList::Look` that this wave introduces and, for a player who has yet to get through it, a
    /// line about it.
    int newKind() const { return static_cast<int>(rules().wave().newKind().value_or(Kind::Plain)); }
    QString lesson() const;
    QPointF pointedAt() const;

    /// For the results, once the round is over.
    FigureList* feats() { return &m_feats; }
    QString advice() const override;
    QString verdict() const override;

signals:
    void waveChanged();
    /// Places and sizes are in field units. `points` is 0 for a dot in a chain, whose sum comes at its end.
    void popped(QPointF centre, double radius, int kind, int colour, int points);
    void chainEnded(QPointF centre, int length, int points);
    void formationCleared(QPointF centre, int bonus);
    void streakBroken(int lostMultiplier);
    void lifeGained();

protected:
    void reload() override;
    void update() override;
    QList<Figure> liveFigures() const override;

private:
    WavesRules& rules() const { return static_cast<WavesRules&>(round()->rules()); }

    void show(const WaveCleared& event);
    void show(const Popped& event);
    void show(const MultiplierRose& event);
    void show(const ChainEnded& event);
    void show(const FormationCleared& event);
    void show(const Slipped& event);
    void show(const LifeLost& event);
    void announceWave();
    void listFeats();

    WaveDotList m_dots;
    FigureList m_feats;
    int m_announcedWave = 0;
};

} // namespace dotcade::falling
