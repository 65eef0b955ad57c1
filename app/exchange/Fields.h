#pragma once

#include "ExchangeError.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QJsonObject>

namespace dotcade {

/// Reads the checked values of one object in a backup. A wrong one throws an ExchangeError that names its
/// place.
class Fields {
    Q_DECLARE_TR_FUNCTIONS(Fields)

public:
    static constexpr qsizetype LongestText = 200;

    explicit Fields(QJsonObject object, QString place = {})
        : m_object(std::move(object)), m_place(std::move(place))
    {
    }

    static Fields ofEntry(const QJsonValue& entry, QLatin1String list, qsizetype index);

    QJsonArray list(QLatin1String key) const;
    bool isNull(QLatin1String key) const { return value(key).isNull(); }
    bool flag(QLatin1String key) const;
    qint64 number(QLatin1String key, qint64 low, qint64 high) const;
    QString text(QLatin1String key) const;
    /// Returns the place of the text among these choices.
    qsizetype choice(QLatin1String key, const QStringList& choices) const;
    /// Reads a text that is not blank.
    QString name(QLatin1String key) const;
    /// Reads the id of a game or a mode.
    QString id(QLatin1String key) const;
    /// Reads a date as YYYY-MM-DD, which may be empty.
    QString day(QLatin1String key) const;
    QDateTime time(QLatin1String key) const;
    /// Only a record's limits are checked: a round keeps its score even if it cannot be replayed.
    QByteArray record(QLatin1String key) const;

private:
    QJsonValue value(QLatin1String key) const;
    ExchangeError fault(const QString& key, const QString& cause) const;

    QJsonObject m_object;
    QString m_place;
};

} // namespace dotcade
