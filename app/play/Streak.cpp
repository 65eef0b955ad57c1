#include "Streak.h"

#include "DailySeed.h"

namespace dotcade {

namespace {

/// Summer time moves the clock by an hour too, and is no journey. A day without a zone was counted in UTC.
bool hasMovedEast(std::optional<int> from, std::optional<int> to)
{
    constexpr int SummerTime = 60 * 60;
    return to && *to > (from ? *from + SummerTime : 0);
}

} // namespace

int streakOf(const PlayedDays& days, const QDateTime& now)
{
    int length = 0;
    QDate later = now.date();
    std::optional<int> laterZone = now.offsetFromUtc();
    // After a journey west, the latest days that were played lie ahead.
    for (auto day = days.upperBound(now.date().addDays(MostDaysAhead)); day != days.begin(); ++length) {
        --day;
        if (day.key().daysTo(later) > (hasMovedEast(day->westmost, laterZone) ? 2 : 1)) {
            break;
        }
        later = std::min(day.key(), now.date());
        laterZone = day->eastmost;
    }
    return length;
}

} // namespace dotcade
