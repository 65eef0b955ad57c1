#pragma once

#include "core/RoundRecord.h"
#include "rules/ReactionRules.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace dotcade::reaction {

/// The middle half of a player's earlier times, made with the same kind of device as the round just played.
class UsualRange : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The model owns the range")
    Q_PROPERTY(bool known READ isKnown NOTIFY changed)
    Q_PROPERTY(double low READ low NOTIFY changed)
    Q_PROPERTY(double high READ high NOTIFY changed)
    Q_PROPERTY(QString text READ text NOTIFY changed)
    Q_PROPERTY(QString note READ note NOTIFY changed)

public:
    static constexpr int FewestTrials = 5;

    using QObject::QObject;

    /// Replays the earlier rounds in the background, and then signals `changed`.
    void find(const ReactionRules& played, const QList<RoundRecord>& earlier);
    void clear();

    bool isKnown() const { return std::ssize(m_times) >= FewestTrials; }
    double low() const;
    double high() const;
    /// The range in words. Empty while it is unknown.
    QString text() const;
    /// What the range rests on, or still needs. Empty if the round has no time to compare.
    QString note() const;

signals:
    void changed();

private:
    std::optional<InputKind> m_input;
    std::vector<double> m_times;
    /// Counts the calls, so that a late answer to an earlier one is dropped.
    int m_request = 0;
};

} // namespace dotcade::reaction
