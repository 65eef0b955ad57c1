#pragma once

#include "core/Bits.h"
#include "core/Command.h"
#include "core/Random.h"

#include <string>

namespace dotcade {

/// Everything needed to play a round again. docs/formats.md describes the encoding.
struct RoundRecord {
    static constexpr int FormatVersion = 1;
    /// A live round ends by itself at these limits, so every record it makes can be read back.
    static constexpr Millis MaxElapsed = 24 * 60 * 60 * 1000;
    static constexpr std::size_t MaxCommands = 200'000;
    static constexpr std::size_t MaxArguments = 64;
    static constexpr std::size_t MaxIdLength = 32;

    std::string game;
    std::string mode;
    int rulesVersion = 1;
    Seed seed = 0;
    std::vector<TimedCommand> commands;
    Millis elapsed = 0;

    bool operator==(const RoundRecord&) const = default;
};

/// Whether a record can hold this game or mode id: lower-case letters, digits and hyphens.
bool isValidId(std::string_view id);

Bytes encode(const RoundRecord& record);

/// Throws FormatError.
RoundRecord decodeRecord(std::span<const std::uint8_t> bytes);

} // namespace dotcade
