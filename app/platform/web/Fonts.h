#pragma once

#include <QString>

namespace dotcade::platform {

/// Gives Qt the fonts that the page has fetched so far.
void loadFonts();

/// Has the large Korean font fetched, if this text is the first to need it.
void noteText(const QString& text);

} // namespace dotcade::platform
