#include "Commands.h"
#include "Language.h"
#include "Launch.h"
#include "Lifetime.h"
#include "Output.h"
#include "Work.h"

using namespace dotcade::cli;

int main(int argc, char** argv)
{
    QCoreApplication::setApplicationName("dotcade");
    QCoreApplication::setApplicationVersion(DOTCADE_VERSION);
    dotcade::platform::surviveFileSizeLimit();
    dotcade::platform::chooseWorkForm(dotcade::platform::WorkForm::Threads);
    QStringList words;
    for (const char* word : std::span(argv, argc)) {
        words.append(QString::fromLocal8Bit(word));
    }

    try {
        const Arguments arguments(words);
        if (arguments.has("help")) {
            print(Arguments::usage());
        } else if (arguments.has("version")) {
            print("dotcade " + QCoreApplication::applicationVersion() + '\n');
        } else if (arguments.command().isEmpty()) {
            return launch(arguments, argc, argv);
        } else {
            const QCoreApplication application(argc, argv);
            const dotcade::Language english("en"); // For its plural forms.
            runCommand(arguments);
        }
        return 0;
    } catch (const Failure& failure) {
        printMessage(failure.message);
        return failure.status;
    }
}
