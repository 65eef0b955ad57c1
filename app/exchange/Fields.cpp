#include "Fields.h"

#include "RecordBytes.h"
#include "RecordFault.h"

#include <QJsonArray>

#include <cmath>

namespace dotcade {

Fields Fields::ofEntry(const QJsonValue& entry, QLatin1String list, qsizetype index)
{
    const QString place = list + '[' + QString::number(index) + ']';
    if (!entry.isObject()) {
        throw Fields(QJsonObject()).fault(place, tr("it must be an object"));
    }
    return Fields(entry.toObject(), place + '.');
}

QJsonArray Fields::list(QLatin1String key) const
{
    if (!value(key).isArray()) {
        throw fault(key, tr("it must be a list"));
    }
    return value(key).toArray();
}

bool Fields::flag(QLatin1String key) const
{
    const QJsonValue flag = value(key);
    if (!flag.isBool()) {
        throw fault(key, tr("it must be true or false"));
    }
    return flag.toBool();
}

qint64 Fields::number(QLatin1String key, qint64 low, qint64 high) const
{
    const double number = value(key).toDouble(std::nan(""));
    if (number != std::floor(number) || number < static_cast<double>(low) ||
        number > static_cast<double>(high)) {
        throw fault(key, tr("it must be a whole number from %L1 to %L2").arg(low).arg(high));
    }
    return static_cast<qint64>(number);
}

QString Fields::text(QLatin1String key) const
{
    const QJsonValue found = value(key);
    QString text = found.toString();
    if (!found.isString() || text.size() > LongestText) {
        throw fault(key, tr("it must be text of at most %L1 characters").arg(LongestText));
    }
    if (!text.isValidUtf16() || text.contains(QChar::Null)) {
        throw fault(key, tr("it holds a broken character"));
    }
    return text;
}

qsizetype Fields::choice(QLatin1String key, const QStringList& choices) const
{
    const qsizetype place = choices.indexOf(text(key));
    if (place < 0) {
        throw fault(key, tr("it must be one of %1").arg('"' + choices.join("\", \"") + '"'));
    }
    return place;
}

QString Fields::name(QLatin1String key) const
{
    QString name = text(key);
    if (name.trimmed().isEmpty()) {
        throw fault(key, tr("it is empty"));
    }
    return name;
}

QString Fields::id(QLatin1String key) const
{
    QString id = text(key);
    if (!isValidId(id.toStdString())) {
        throw fault(key, tr("it must be an id of lower-case letters, digits and hyphens"));
    }
    return id;
}

QString Fields::day(QLatin1String key) const
{
    QString day = text(key);
    if (QDate::fromString(day, Qt::ISODate).toString(Qt::ISODate) != day) {
        throw fault(key, tr("it must be empty or a date such as %1").arg("2030-01-31"));
    }
    return day;
}

QDateTime Fields::time(QLatin1String key) const
{
    const QDateTime time = QDateTime::fromString(text(key), Qt::ISODateWithMs);
    QDateTime utc = time.toUTC();
    if (!time.isValid() || time.timeSpec() == Qt::LocalTime || utc.date().year() < 1 ||
        utc.date().year() > 9999) {
        throw fault(key, tr("it must be a time with its zone, such as %1").arg("2030-01-31T18:00:00Z"));
    }
    return utc;
}

QByteArray Fields::record(QLatin1String key) const
{
    const QJsonValue text = value(key);
    const auto bytes =
        QByteArray::fromBase64Encoding(text.toString().toLatin1(), QByteArray::AbortOnBase64DecodingErrors);
    if (!text.isString() || !bytes) {
        throw fault(key, tr("it must be Base64 text"));
    }
    try {
        toRecord(*bytes);
    } catch (const FormatError& error) {
        if (error.kind() == FormatError::Kind::TooLong ||
            error.kind() == FormatError::Kind::TooManyCommands) {
            throw fault(key, describeRecordFault(error.kind()));
        }
    }
    return *bytes;
}

QJsonValue Fields::value(QLatin1String key) const
{
    QJsonValue value = m_object[key];
    if (value.isUndefined()) {
        throw fault(key, tr("it is missing"));
    }
    return value;
}

ExchangeError Fields::fault(const QString& key, const QString& cause) const
{
    return ExchangeError(tr("The backup has a fault at %1: %2.").arg(m_place + key, cause));
}

} // namespace dotcade
