#pragma once

#include "core/Job.h"

#include <QJsonObject>

namespace dotcade {

/// Parses a JSON object whose lists may be long, a piece at a time, since Qt's parser cannot pause. It gives
/// nothing for any other text; `QJsonDocument::fromJson` then names the fault.
Job<std::optional<QJsonObject>> parseInSteps(QByteArray text);

} // namespace dotcade
