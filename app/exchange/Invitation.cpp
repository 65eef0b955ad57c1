#include "Invitation.h"

#include "ExchangeError.h"
#include "ShareCode.h"
#include "core/RoundRecord.h"

#include <QDataStream>
#include <QIODevice>

namespace dotcade {
namespace {

/// Three of these letters fit in two bytes. A space ends the address.
constexpr QLatin1String AddressLetters(" abcdefghijklmnopqrstuvwxyz0123456789-/:");
constexpr std::array PlaceValues{40 * 40, 40, 1};
constexpr qsizetype LongestAddress = 66;
/// Forty characters take up to this many bytes.
constexpr qsizetype LongestName = 160;

} // namespace

Invitation Invitation::of(const QByteArray& bytes)
{
    QDataStream stream(bytes);
    QString address;
    while (!address.endsWith(' ') && address.size() < LongestAddress) {
        quint16 word = 0;
        stream >> word;
        for (const int value : PlaceValues) {
            address += AddressLetters[word / value % AddressLetters.size()];
        }
    }
    const QByteArray name = stream.device()->read(LongestName + 1);
    address = address.trimmed();

    Invitation found{.day =
                         address.startsWith(':') ? QDate::fromString(address.mid(1), "yyyy-MM-dd") : QDate()};
    if (!found.day.isValid()) {
        found = {address.section('/', 0, 0), address.section('/', 1), QString::fromUtf8(name)};
    }
    const bool namesLevel = isValidId(found.game.toStdString()) && isValidId(found.level.toStdString());
    if (stream.status() != QDataStream::Ok || name.size() > LongestName ||
        !(namesLevel || found.day.isValid())) {
        throw ExchangeError(tr("The code is damaged. Ask for it again."));
    }
    return found;
}

QString Invitation::code() const
{
    const QString address = day.isValid() ? ':' + day.toString(Qt::ISODate) : game + '/' + level;
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    for (qsizetype next = 0; next <= address.size();) {
        qsizetype word = 0;
        for (const int value : PlaceValues) {
            word += next < address.size() ? value * AddressLetters.indexOf(address[next]) : 0;
            ++next;
        }
        stream << static_cast<quint16>(word);
    }
    return ShareCode::write(bytes + name.toUtf8(), ShareCode::InvitationVersion);
}

} // namespace dotcade
