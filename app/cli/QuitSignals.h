#pragma once

namespace dotcade::cli {

/// On Unix, makes SIGTERM, SIGINT and SIGHUP end the event loop, so that the round under way is kept.
/// Call it once, when the application object exists.
void quitOnSignals();

/// Makes a limit on file size fail the write, as a full disk does, and not end the program.
void surviveFileSizeLimit();

} // namespace dotcade::cli
