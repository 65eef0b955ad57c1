#include "RecordFault.h"

#include "core/RoundRecord.h"

#include <QCoreApplication>

namespace dotcade {

QString describeRecordFault(FormatError::Kind kind)
{
    constexpr Millis Hour = 3'600'000;
    switch (kind) {
    case FormatError::Kind::NewerFormat:
        return QCoreApplication::translate("RecordFault", "it needs a newer version of Dotcade");
    case FormatError::Kind::TooManyCommands:
        return QCoreApplication::translate("RecordFault", "it has more commands than the limit of %L1")
            .arg(RoundRecord::MaxCommands);
    case FormatError::Kind::TooLong:
        return QCoreApplication::translate("RecordFault", "it lasts longer than the limit of %L1 hours")
            .arg(RoundRecord::MaxElapsed / Hour);
    case FormatError::Kind::Damaged:
        break;
    }
    return QCoreApplication::translate("RecordFault", "its record is damaged");
}

} // namespace dotcade
