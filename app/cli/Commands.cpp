#include "Commands.h"

#include "Environment.h"
#include "Fault.h"
#include "Output.h"
#include "desktop/LocalFiles.h"
#include "file/Rescue.h"
#include "file/StoreFile.h"

#include <QFile>

namespace dotcade::cli {
namespace {

struct Subcommand {
    QString name;
    void (*run)(const Arguments&, const GameCatalog&);
    QStringList options;
    /// This many words may follow the name.
    qsizetype mostOperands = 0;
    /// This names what must follow it, if anything.
    QString needs;
};

const QList<Subcommand>& subcommands()
{
    static const QList<Subcommand> all = {
        {"list", list, {"json"}},
        {"levels", levels, {"json", "game"}},
        {"scores", scores, {"json", "game", "mode", "limit"}},
        {"simulate", simulate, {"json", "game", "mode", "rounds", "seed", "bot"}},
        {"export", exportData, {"json"}, 1, "a file that ends in .json or .csv"},
        {"import", importData, {"json"}, 1, "a .json backup"},
        {"verify", verify, {"json"}, std::numeric_limits<qsizetype>::max(), "a code or a file"},
        {"solve", solve, {"json"}, std::numeric_limits<qsizetype>::max(), "a board, a code or a file"},
        {"trials", trials, {"json", "game", "mode"}, 1},
    };
    return all;
}

} // namespace

void runCommand(const Arguments& arguments)
{
    const auto command = std::ranges::find(subcommands(), arguments.command(), &Subcommand::name);
    if (command == subcommands().end()) {
        QStringList names;
        for (const Subcommand& known : subcommands()) {
            names.append(known.name);
        }
        throw Failure(
            Failure::WrongCall,
            QString("Unknown command '%1'. Choose from: %2.").arg(arguments.command(), names.join(", ")));
    }
    arguments.allowOnly(command->options);
    if (arguments.operands().size() > command->mostOperands) {
        throw Failure(Failure::WrongCall, QString("'%1' takes no '%2'. See dotcade --help.")
                                              .arg(command->name, arguments.operands().last()));
    }
    if (!command->needs.isEmpty() && arguments.operands().isEmpty()) {
        throw Failure(Failure::WrongCall, QString("'%1' needs %2.").arg(command->name, command->needs));
    }
    if (const QString fault = faultOf([&] { command->run(arguments, GameCatalog()); }); !fault.isEmpty()) {
        throw Failure(Failure::Failed, fault);
    }
}

QByteArray readOperand(const QString& path, qint64 mostMegabytes)
{
    if (path != "-") {
        return platform::loadFile(path, mostMegabytes);
    }
    QFile input;
    if (!input.open(stdin, QIODevice::ReadOnly)) {
        throw Failure(Failure::Failed, "Standard input cannot be read.");
    }
    return platform::readAtMost(input, "standard input", mostMegabytes);
}

void useStore(const Arguments& arguments, const std::function<void(ScoreStore&)>& work)
{
    StoreFile file(Environment::at(arguments.text("data-dir")).scoresFolder, printMessage);
    try {
        if (const QStringList unsaved = Rescue(file.path()).files(); !unsaved.isEmpty()) {
            file.use([&](ScoreStore& store) { Rescue::deliver(unsaved, store, GameCatalog().tables()); });
            Rescue::discard(unsaved);
            printMessage("The rounds that could not be saved last time are saved now.");
        }
    } catch (const StoreError& error) {
        printMessage(QString("Some rounds from last time are still not saved: %1.").arg(error.message));
    }
    try {
        file.use(work);
        file.close();
    } catch (const StoreError& error) {
        throw Failure(Failure::Failed, QString("Cannot use %1: %2.").arg(file.path(), error.message));
    }
}

} // namespace dotcade::cli
