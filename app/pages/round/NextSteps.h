#pragma once

#include "RivalLadder.h"
#include "round/ActionList.h"
#include "round/Race.h"
#include "round/RoundResult.h"
#include "round/RoundStarter.h"

namespace dotcade {

/// Offers the next level, a rival or another mode after a result. Each takes the place of the page, so that
/// Back leads to where the player came from.
class NextSteps : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A PlayPage has them")
    /// The words on each step's button. They are empty where there is no such step.
    Q_PROPERTY(QString race READ race NOTIFY changed)
    Q_PROPERTY(QString invitation READ invitation CONSTANT)
    Q_PROPERTY(QString invitationRule READ invitationRule CONSTANT)

public:
    NextSteps(const RoundContext& context, Game& game, const QString& mode, const RoundKind::Terms& terms,
              const RoundResult& result, const Race& race);

    /// Returns the step that goes before Play again. It has no name if there is none.
    ActionList::Action onward();
    QString race() const;
    QString invitation() const;
    QString invitationRule() const;

    /// Races the next rival on the ladder, or else their own best round.
    Q_INVOKABLE void startRace();
    Q_INVOKABLE void chooseRival() { m_navigator.show(Route::Rivals, m_mode.id, &m_game); }
    Q_INVOKABLE void acceptInvitation();

signals:
    void changed();

private:
    RivalInfo nextRival() const;
    /// Finds the mode that the result's new medal has opened.
    std::optional<ModeInfo> modeJustEarned() const;

    Navigator& m_navigator;
    RoundStarter& m_rounds;
    Game& m_game;
    ModeInfo m_mode;
    RivalLadder m_ladder;
    const RoundKind::Terms& m_terms;
    const RoundResult& m_result;
    const Race& m_race;
};

} // namespace dotcade
