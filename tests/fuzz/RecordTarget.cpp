#include "Targets.h"
#include "core/Replay.h"
#include "rules/ConnectRules.h"
#include "rules/DuelRules.h"
#include "rules/FallingRules.h"
#include "rules/ReactionRules.h"
#include "rules/puzzle/Notation.h"
#include "rules/puzzle/PuzzleRules.h"
#include "rules/waves/WavesRules.h"

#include <memory>

namespace dotcade::fuzz {
namespace {

/// Stands in for the plugins, which would bring all of Qt Quick into this build. Null for an unknown id.
std::unique_ptr<Rules> rulesFor(const RoundRecord& record)
{
    static const std::map<std::string, connect::Limits> connectModes{{"timed", connect::TimedLimits},
                                                                     {"moves", connect::MovesLimits},
                                                                     {"endless", connect::EndlessLimits}};
    static const std::map<std::string, falling::Mode> fallingModes{{"classic", falling::Mode::classic()},
                                                                   {"sprint", falling::Mode::sprint()},
                                                                   {"survival", falling::Mode::survival()}};
    if (const auto mode = connectModes.find(record.mode); mode != connectModes.end()) {
        return std::make_unique<connect::ConnectRules>(mode->second, record.seed);
    }
    if (const auto mode = fallingModes.find(record.mode); mode != fallingModes.end()) {
        return std::make_unique<falling::FallingRules>(mode->second, record.seed);
    }
    if (const auto level = connect::puzzle::levelIn(record.mode)) {
        return std::make_unique<connect::puzzle::PuzzleRules>(level->puzzle);
    }
    if (record.mode == "waves") {
        return std::make_unique<falling::WavesRules>(record.seed);
    }
    if (record.mode == "duel") {
        return std::make_unique<reaction::DuelRules>(record.seed);
    }
    try {
        return std::make_unique<reaction::ReactionRules>(reaction::protocolOf(record.mode), record.seed);
    } catch (const std::invalid_argument&) {
        return nullptr;
    }
}

} // namespace

void record(Input input)
{
    RoundRecord decoded;
    try {
        decoded = decodeRecord(input);
    } catch (const FormatError&) {
        return;
    }
    expect(decodeRecord(encode(decoded)) == decoded);
    if (const std::unique_ptr<Rules> rules = rulesFor(decoded)) {
        replay(*rules, decoded);
        expect(rules->now() <= decoded.elapsed);
        rules->outcome();
    }
}

} // namespace dotcade::fuzz
