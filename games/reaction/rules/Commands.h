#pragma once

#include "rules/Trial.h"

namespace dotcade::reaction {

/// Records hold these values, so add to the end only.
enum Verb { Respond, PressEarly, VoidTrial };

Command respond(const Response& response);
/// A press before the stimulus reached the screen.
Command pressEarly();
/// The same by one side of a duel.
Command pressEarly(int side);
Command voidTrial();

/// Reads what `respond` wrote. Empty if an argument is missing or can have no meaning.
std::optional<Response> readResponse(const Command& command);

} // namespace dotcade::reaction
