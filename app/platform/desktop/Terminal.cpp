#include "desktop/Terminal.h"

#include <cstdio>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace dotcade::platform {

bool errorsGoToTerminal()
{
    return isatty(fileno(stderr)) != 0;
}

} // namespace dotcade::platform
