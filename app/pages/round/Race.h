#pragma once

#include "Pace.h"
#include "StoredRound.h"
#include "host/Round.h"
#include "round/Contest.h"

#include <QtQml/qqmlregistration.h>

namespace dotcade {

/// How the round on screen stands against a rival's record of the same seed. It follows the round by itself,
/// and has a bot play each new seed in the background.
class Race : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A PlayPage has one")
    /// False if the round has no rival.
    Q_PROPERTY(bool on READ isOn CONSTANT)
    Q_PROPERTY(QString rivalName READ rivalName CONSTANT)
    /// The rival's score at this point, and for a person's round the score to beat.
    Q_PROPERTY(QString caption READ caption NOTIFY changed)
    /// From 0, far behind, to 1, far ahead.
    Q_PROPERTY(double share READ share NOTIFY changed)

public:
    Race(const Game& game, const Round& round, Rival rival);

    bool isOn() const { return m_rival.kind != Rival::None; }
    bool isWithFriend() const { return m_rival.kind == Rival::Friend; }
    QString rivalName() const;
    QString caption() const;
    double share() const;
    /// These two are empty until both rounds are over. The advice names where the rival gained the most.
    Contest contest() const;
    QString advice() const;
    /// The rival's round, once there is a verdict.
    const QByteArray& record() const { return m_record; }

signals:
    void changed();
    /// Both rounds are over.
    void decided();

private:
    QString format(std::optional<int> score) const;
    void followSeed();
    void followPlay();
    void conclude();

    const Game& m_game;
    const Round& m_round;
    Rival m_rival;
    std::optional<Seed> m_seed;
    QByteArray m_record;
    Pace m_pace;
    /// This is the player's own, once the race is decided.
    std::optional<Pace> m_ownPace;
    bool m_rivalIsOut = false;
    std::optional<int> m_lead;
    std::optional<int> m_beside;
};

} // namespace dotcade
