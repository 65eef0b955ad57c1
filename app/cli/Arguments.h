#pragma once

#include "GameCatalog.h"

#include <QCommandLineParser>

namespace dotcade::cli {

/// Ends the program with a message on standard error.
struct Failure : std::exception {
    enum Status { Failed = 1, WrongCall = 2 };

    Failure(Status status, QString message) : status(status), message(std::move(message)) {}

    Status status;
    QString message;
};

/// The command line, read before there is an application object. A wrong call throws Failure.
class Arguments {
public:
    explicit Arguments(const QStringList& words);

    static QString usage();

    /// Empty when the window is to open.
    QString command() const { return m_parser.positionalArguments().value(0); }
    /// What follows the command.
    QStringList operands() const { return m_parser.positionalArguments().mid(1); }
    /// Refuses every option but these, and `--data-dir`.
    void allowOnly(const QStringList& options) const;

    bool has(const QString& option) const { return m_parser.isSet(option); }
    QString text(const QString& option) const;
    std::optional<quint64> number(const QString& option, quint64 low, quint64 high) const;
    /// The option's value, which must be one of `valid`; the first of them if the option is absent.
    QString choice(const QString& option, const QStringList& valid) const;

    std::optional<Seed> seed() const;
    std::optional<QSize> size() const;
    /// Null without `--game`.
    Game* game(const GameCatalog& catalog) const;
    /// One of the game's modes or levels; its first mode without `--mode`.
    QString mode(const Game& game) const;

private:
    QCommandLineParser m_parser;
};

} // namespace dotcade::cli
