#pragma once

#include "Environment.h"
#include "GameCatalog.h"
#include "Notices.h"
#include "Question.h"
#include "Settings.h"
#include "scores/ScoreService.h"

namespace dotcade {

/// What every page may use. It lives as long as the program.
struct Services {
    explicit Services(Environment outside) : environment(std::move(outside)) {}

    Environment environment;
    Settings settings{environment.settingsFile};
    GameCatalog catalog;
    Notices notices;
    Question question;
    ScoreService scores{environment.scoresFolder};
};

} // namespace dotcade
