#pragma once

#include "Arguments.h"

namespace dotcade::cli {

/// Opens the window as the arguments ask and runs until it closes. Returns the exit status, or throws
/// Failure.
int launch(const Arguments& arguments, int& argc, char** argv);

} // namespace dotcade::cli
