#pragma once

#include "Fault.h"
#include "support/Files.h"

#include <QTest>

namespace dotcade::testing {

/// Names that must stay text.
inline const QStringList AwkwardNames = {"=1+1", "<b>x</b>", "'); --", "김하늘", "a,\"b\""};

inline QString fixturePath(const QString& name)
{
    return QFINDTESTDATA("../../fixtures/" + name);
}

inline QByteArray fixture(const QString& name)
{
    return readFile(fixturePath(name));
}

} // namespace dotcade::testing
