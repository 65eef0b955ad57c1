#pragma once

#include "core/Bits.h"
#include "core/RoundRecord.h"

#include <QByteArray>

namespace dotcade {

inline QByteArray toBytes(const RoundRecord& record)
{
    const Bytes bytes = encode(record);
    return QByteArrayView(bytes).toByteArray();
}

/// Throws FormatError.
inline RoundRecord toRecord(const QByteArray& bytes)
{
    return decodeRecord(
        {reinterpret_cast<const std::uint8_t*>(bytes.data()), static_cast<std::size_t>(bytes.size())});
}

/// A damaged record has none.
inline std::optional<Seed> seedOf(const QByteArray& record)
{
    try {
        return toRecord(record).seed;
    } catch (const FormatError&) {
        return {};
    }
}

} // namespace dotcade
