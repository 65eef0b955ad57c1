#pragma once

#include <span>

/// Descriptive statistics for display. Each is 0 when there are too few values to define it.
namespace dotcade::statistics {

double mean(std::span<const double> values);

/// The sample standard deviation, with n - 1 in the denominator.
double standardDeviation(std::span<const double> values);

double standardError(std::span<const double> values);

/// Interpolates between neighbours, as R and spreadsheets do by default. `share` runs from 0 to 1.
double quantile(std::span<const double> values, double share);

double median(std::span<const double> values);

} // namespace dotcade::statistics
