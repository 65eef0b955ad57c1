#pragma once

#include "core/RoundRecord.h"
#include "rules/ReactionRules.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace dotcade::reaction {

/// Finds the middle half of a player's earlier times with the kind of device of the round just played.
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
    /// Puts the range in words, if it is known.
    QString text() const;
    /// Says what the range rests on, or still needs. It is empty if the round has no time to compare.
    QString note() const;

signals:
    void changed();

private:
    std::optional<InputKind> m_input;
    std::vector<double> m_times;
    /// The replays are cancelled once this is gone.
    std::optional<QObject> m_request;
};

} // namespace dotcade::reaction
