#pragma once

namespace dotcade {

/// Sets up Qt's environment variables and the allocator for a window. Call it before the QGuiApplication is
/// made: adding a variable while another thread reads one crashes, and Qt's threads read many.
void prepareProcess();

/// Hands the memory that the start has freed back to the system.
void returnSpareMemory();

} // namespace dotcade
