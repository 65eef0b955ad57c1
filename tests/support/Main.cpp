#include "Work.h"
#include "support/Suite.h"

#include <cstdio>

int main(int argc, char** argv)
{
    using dotcade::platform::WorkForm;
    dotcade::platform::chooseWorkForm(qEnvironmentVariableIsSet("DOTCADE_ONE_THREAD") ? WorkForm::OneThread
                                                                                      : WorkForm::Threads);
    const auto& suites = dotcade::testing::suites();
    if (const auto suite = suites.find(argc > 1 ? argv[1] : ""); suite != suites.end()) {
        argv[1] = argv[0];
        return suite->second(argc - 1, argv + 1);
    }
    std::fputs("Name one of these, then any options of Qt Test:\n", stderr);
    for (const auto& [name, run] : suites) {
        std::fprintf(stderr, "    %s\n", qPrintable(name));
    }
    return 2;
}
