#include "Output.h"

#include "Arguments.h"
#include "desktop/Terminal.h"

#include <cstdio>

namespace dotcade::cli {
namespace {

qsizetype columnsTaken(const QString& text)
{
    qsizetype columns = 0;
    for (const char32_t letter : text.toUcs4()) {
        const QChar::Script script = QChar::script(letter);
        const bool isWide = script == QChar::Script_Hangul || script == QChar::Script_Han ||
                            script == QChar::Script_Hiragana || script == QChar::Script_Katakana;
        columns += isWide ? 2 : 1;
    }
    return columns;
}

} // namespace

void print(const QString& text)
{
    if (std::fputs(text.toUtf8().constData(), stdout) < 0 || std::fflush(stdout) != 0) {
        throw Failure(Failure::Failed, "Standard output cannot be written.");
    }
}

void print(const QJsonDocument& document)
{
    print(QString::fromUtf8(document.toJson()));
}

void printTable(const QList<QStringList>& rows)
{
    QList<qsizetype> widths(rows.first().size());
    for (const QStringList& row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], columnsTaken(row[column]));
        }
    }
    QString text;
    for (const QStringList& row : rows) {
        QString line;
        for (qsizetype column = 0; column < row.size(); ++column) {
            line += row[column] + QString(widths[column] - columnsTaken(row[column]) + 2, ' ');
        }
        text += line.trimmed() + '\n';
    }
    print(text);
}

void printMessage(const QString& message)
{
    std::fprintf(stderr, "dotcade: %s\n", qUtf8Printable(message));
}

void showProgress(quint64 done, quint64 total)
{
    if (platform::errorsGoToTerminal()) {
        const QString line = QString("Round %1 of %2").arg(done).arg(total);
        std::fprintf(stderr, "\r%s\r", qPrintable(done < total ? line : QString(line.size(), ' ')));
    }
}

} // namespace dotcade::cli
