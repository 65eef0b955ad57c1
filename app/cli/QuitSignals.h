#pragma once

namespace dotcade::cli {

/// On Unix, makes SIGTERM, SIGINT and SIGHUP end the event loop, so that the round under way is kept.
/// Call it once, when the application object exists.
void quitOnSignals();

} // namespace dotcade::cli
