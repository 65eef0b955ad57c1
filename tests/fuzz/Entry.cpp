#include "Targets.h"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chose the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    dotcade::fuzz::DOTCADE_FUZZ_TARGET({data, size});
    return 0;
}
