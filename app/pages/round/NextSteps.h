#pragma once

#include "Navigator.h"
#include "RoundKind.h"
#include "round/RoundResult.h"

namespace dotcade {

/// What the results offer besides playing again: the next level, a rival, or another mode. Each takes the
/// place of the page, so that Back leads to where the player came from.
class NextSteps : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A PlayPage has them")
    /// The words on each step's button. They are empty where there is no such step.
    Q_PROPERTY(QString onward READ onward CONSTANT)
    Q_PROPERTY(QString race READ race NOTIFY changed)
    Q_PROPERTY(QString invitation READ invitation CONSTANT)
    Q_PROPERTY(QString invitationRule READ invitationRule CONSTANT)

public:
    NextSteps(Navigator& navigator, Game& game, const QString& mode, const RoundKind::Terms& terms,
              const RoundResult& result);

    QString onward() const;
    QString race() const;
    QString invitation() const;
    QString invitationRule() const;

    Q_INVOKABLE void goOn();
    /// Against the rival of the player's next medal, or else against their own best round.
    Q_INVOKABLE void startRace();
    Q_INVOKABLE void chooseRival() { m_navigator.showRivals(&m_game, m_mode.id); }
    Q_INVOKABLE void acceptInvitation();

signals:
    void changed();

private:
    RivalInfo nextRival() const;

    Navigator& m_navigator;
    Game& m_game;
    ModeInfo m_mode;
    const RoundKind::Terms& m_terms;
    const RoundResult& m_result;
};

} // namespace dotcade
