#pragma once

#include "board/BoardModel.h"
#include "board/RoundSummary.h"

namespace dotcade::connect {

/// The modes that are played for points, on a board that fills up again.
class ConnectModel : public dotcade::connect::BoardModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The plugin creates the model")
    Q_PROPERTY(dotcade::connect::RoundSummary* summary READ summary CONSTANT)

public:
    explicit ConnectModel(Round& round);

    /// Works out the coach's hint, on any thread.
    static Job<Advice> advise(Board board, std::optional<int> movesLeft);

    RoundSummary* summary() { return &m_summary; }
    QString verdict() const override;
    /// Moves is compared with the coach on the same board, which tells luck from skill.
    QString advice() const override;
    void seekAdvice() override;

signals:
    /// The position is in field units.
    void scored(QPointF position, int points);
    void reshuffled();

protected:
    void reload() override;
    void update() override;
    QList<Figure> liveFigures() const override;

private:
    ConnectRules& rules() const { return static_cast<ConnectRules&>(round()->rules()); }
    void followPhase();
    void showMove(const Moved& move);

    RoundSummary m_summary;
    std::optional<int> m_coachScore;
    /// The coach's round is cancelled once this is gone.
    std::optional<QObject> m_coachsRound;
};

} // namespace dotcade::connect
