#pragma once

#include <QTest>

#include <rapidcheck.h>

namespace dotcade::testing {

/// Checks a RapidCheck property on the same 200 cases in every run, unless RC_PARAMS asks for others.
template <typename Property>
void checkProperty(Property property)
{
    if (!qEnvironmentVariableIsSet("RC_PARAMS")) {
        qputenv("RC_PARAMS", "seed=1 max_success=200");
    }
    QVERIFY(rc::check(property));
}

/// From `low` to `high`, both included, over the whole range from the first case on.
template <typename Number>
Number anyBetween(Number low, Number high)
{
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange<Number>(low, high + 1));
}

} // namespace dotcade::testing
