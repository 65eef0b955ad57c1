#pragma once

namespace dotcade::platform {

bool errorsGoToTerminal();

} // namespace dotcade::platform
