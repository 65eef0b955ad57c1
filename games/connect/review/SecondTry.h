#pragma once

#include "ConnectPlugin.h"
#include "board/ConnectModel.h"
#include "review/ReviewedMove.h"

namespace dotcade::connect {

/// Another try at a reviewed position: a round of one move, which the host never sees and so never stores.
class SecondTry : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A reviewer owns the second try")
    Q_PROPERTY(dotcade::connect::ConnectModel* model READ model CONSTANT)
    Q_PROPERTY(dotcade::connect::ReviewedMove* attempt READ attempt NOTIFY changed)
    Q_PROPERTY(QString comparison READ comparison NOTIFY changed)

public:
    SecondTry();

    Q_INVOKABLE void begin(dotcade::connect::ReviewedMove* move);

    ConnectModel* model() { return &m_model; }
    /// Null until the new move has been played and judged.
    ReviewedMove* attempt() const { return m_attempt.get(); }
    QString comparison() const;

signals:
    void changed();
    void judged();

private:
    struct OneMovePlugin : ConnectPlugin {
        std::unique_ptr<Rules> createRules(const QString& mode, Seed seed) const override;

        Board board;
    };

    void judgeMove();
    void showJudgement();

    OneMovePlugin m_plugin;
    Round m_round;
    ConnectModel m_model;
    int m_index = 0;
    Assessment m_first;
    std::unique_ptr<ReviewedMove> m_attempt;
    QFutureWatcher<Assessment> m_judging;
};

} // namespace dotcade::connect
