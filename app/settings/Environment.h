#pragma once

#include "core/Random.h"
#include "host/GameClock.h"

#include <QDateTime>
#include <QRandomGenerator>

namespace dotcade {

/// Holds what the program takes from the outside world. Tests pass their own.
struct Environment {
    /// Both files in `dataFolder`, or in the platform's standard places if that is empty.
    static Environment at(const QString& dataFolder);

    QDate today() const { return dateTime().date(); }

    QString scoresFolder;
    QString settingsFile;
    TimeSource time = steadyTime;
    /// This is in the player's time zone.
    std::function<QDateTime()> dateTime = [] { return QDateTime::currentDateTime(); };
    /// 32 bits are plenty, and keep a seed short enough to type.
    std::function<Seed()> freshSeed = [] { return QRandomGenerator::global()->generate(); };
    /// A seed from the command line is played in every ordinary round, unranked.
    std::optional<Seed> chosenSeed;
};

} // namespace dotcade
