#include "Arguments.h"

#include <QRegularExpression>
#include <QSize>

namespace dotcade::cli {
namespace {

/// Text pasted for `verify` or `solve` may begin with a hyphen, as "-> CODE" does. A space keeps it from
/// being an option.
QStringList shieldPastedText(QStringList words)
{
    static const QRegularExpression option(R"(^(-|--|--?[a-z][a-z-]*(=.*)?)$)");
    const qsizetype command = std::max(words.indexOf("verify", 1), words.indexOf("solve", 1));
    for (qsizetype index = command + 1; command > 0 && index < words.size(); ++index) {
        const bool isValue = words[index - 1].endsWith("-data-dir");
        if (words[index].startsWith('-') && !isValue && !option.match(words[index]).hasMatch()) {
            words[index].prepend(' ');
        }
    }
    return words;
}

} // namespace

Arguments::Arguments(const QStringList& words)
{
    for (const char* name : {"game", "mode", "seed", "size", "screenshot", "data-dir", "limit", "rounds",
                             "bot", "renderer", "open"}) {
        m_parser.addOption({name, {}, "value"});
    }
    for (const char* name : {"autoplay", "fullscreen", "json"}) {
        m_parser.addOption(QCommandLineOption(name));
    }
    m_parser.addOption(QCommandLineOption(QStringList{"h", "help"}));
    m_parser.addOption(QCommandLineOption(QStringList{"v", "version"}));
    if (!m_parser.parse(shieldPastedText(words))) {
        throw Failure(Failure::WrongCall, m_parser.errorText() + " See dotcade --help.");
    }
}

QString Arguments::usage()
{
    return R"(Dotcade: three quick games with dots.

Usage:
  dotcade [--game ID [--mode ID]] [--seed N] [--autoplay [--bot NAME]]
          [--open LINK] [--fullscreen] [--size WxH] [--renderer NAME]
          [--screenshot FILE]
      Opens the launcher, a game, or what a link or a code holds.
  dotcade list
      Lists the games and their modes.
  dotcade levels [--game ID]
      Lists the levels in playing order, with the current player's stars.
  dotcade scores [--game ID] [--mode ID] [--limit N]
      Lists stored rounds mode by mode, best first.
  dotcade simulate --game ID --mode ID [--rounds N] [--seed N] [--bot NAME]
      Lets a bot play (100 rounds from seed 1 unless told) and prints the means.
  dotcade export FILE
      Writes a whole backup (.json), or one row for each round (.csv).
  dotcade import FILE
      Adds what a backup holds and the store lacks.
  dotcade verify FILE-OR-CODE
      Replays a shared round and prints its score. - reads standard input.
  dotcade solve BOARD-OR-CODE
      Prints a puzzle's par, a shortest solution and its code. It also reads a file.
  dotcade trials [FILE] [--game ID] [--mode ID]
      Writes the trials of stored rounds as CSV, one row each.

Options:
  --data-dir DIR     Keep scores.sqlite and settings.ini in DIR.
  --json             Print JSON instead of a table.
  --seed N           Play this seed. Such rounds are unranked.
  --autoplay         Watch a bot play. Its rounds are not stored.
  --renderer NAME    Draw with gpu or software, or let auto choose (the default).
  --screenshot FILE  Save a picture of the window and quit. Needs no display.
  -h, --help         Print this text.
  -v, --version      Print the version.

Exit status: 0 on success, 1 on a failure, 2 on a wrong call.
)";
}

void Arguments::allowOnly(const QStringList& options) const
{
    for (const QString& given : m_parser.optionNames()) {
        if (given != "data-dir" && !options.contains(given)) {
            const QString form = command().isEmpty() ? "opening the window" : "'" + command() + "'";
            throw Failure(Failure::WrongCall,
                          QString("--%1 does not go with %2. See dotcade --help.").arg(given, form));
        }
    }
}

QString Arguments::text(const QString& option) const
{
    if (has(option) && m_parser.value(option).isEmpty()) {
        throw Failure(Failure::WrongCall, QString("--%1 needs a value.").arg(option));
    }
    return m_parser.value(option);
}

std::optional<quint64> Arguments::number(const QString& option, quint64 low, quint64 high) const
{
    if (!has(option)) {
        return {};
    }
    bool isNumber = false;
    const quint64 value = text(option).toULongLong(&isNumber);
    if (!isNumber || value < low || value > high) {
        throw Failure(Failure::WrongCall,
                      QString("--%1 takes a whole number from %2 to %3, not '%4'.")
                          .arg(option, QString::number(low), QString::number(high), text(option)));
    }
    return value;
}

QString Arguments::choice(const QString& option, const QStringList& valid) const
{
    QString chosen = has(option) ? text(option).trimmed().toLower() : valid.first();
    if (!valid.contains(chosen)) {
        throw Failure(
            Failure::WrongCall,
            QString("Unknown %1 '%2'. Choose from: %3.").arg(option, text(option), valid.join(", ")));
    }
    return chosen;
}

std::optional<Seed> Arguments::seed() const
{
    return number("seed", 0, std::numeric_limits<Seed>::max());
}

std::optional<QSize> Arguments::size() const
{
    if (!has("size")) {
        return {};
    }
    const QRegularExpressionMatch match =
        QRegularExpression("^(\\d+)[xX×](\\d+)$").match(text("size").trimmed());
    const QSize size(match.captured(1).toInt(), match.captured(2).toInt());
    if (std::min(size.width(), size.height()) < 320 || std::max(size.width(), size.height()) > 8192) {
        throw Failure(
            Failure::WrongCall,
            QString("--size takes WIDTHxHEIGHT, each from 320 to 8192, not '%1'.").arg(text("size")));
    }
    return size;
}

Game* Arguments::game(const GameCatalog& catalog) const
{
    return has("game") ? catalog.find(choice("game", catalog.ids())) : nullptr;
}

QString Arguments::mode(const Game& game) const
{
    QString chosen = has("mode") ? text("mode").trimmed().toLower() : game.modeIds().first();
    if (!game.hasMode(chosen)) {
        throw Failure(Failure::WrongCall, QString("Unknown mode '%1'. Choose from: %2.%3")
                                              .arg(text("mode"), game.modeIds().join(", "),
                                                   game.levels() ? " For a level, see dotcade levels." : ""));
    }
    return chosen;
}

} // namespace dotcade::cli
