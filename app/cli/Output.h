#pragma once

#include <QJsonDocument>
#include <QStringList>

namespace dotcade::cli {

/// To standard output, as UTF-8. Throws Failure if that cannot be written.
void print(const QString& text);
void print(const QJsonDocument& document);
/// Columns padded to line up, wide East Asian letters included.
void printTable(const QList<QStringList>& rows);

/// A line on standard error, under the program's name.
void printMessage(const QString& message);
/// Rewrites one line of standard error, if that is a terminal, and clears it at the end.
void showProgress(quint64 done, quint64 total);

} // namespace dotcade::cli
