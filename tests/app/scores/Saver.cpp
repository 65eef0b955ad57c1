// Saves rounds as the program does, for tests that need a process to kill or to starve.
//
// It takes the data folder as its argument and a command a line on standard input. It prints "saved UID",
// "failed UID" and "notice TEXT" as they happen, and "done" when it is ready for a command.

#include "Lifetime.h"
#include "service/ScoreService.h"
#include "support/StoreRig.h"

#include <iostream>
#include <linux/capability.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

using namespace dotcade;
using namespace dotcade::testing;

namespace {

void say(const QString& line)
{
    std::cout << line.toStdString() + '\n' << std::flush;
}

/// Without its capabilities, root is held to a folder's permissions like anyone else.
void dropCapabilities()
{
    __user_cap_header_struct header = {.version = _LINUX_CAPABILITY_VERSION_3};
    std::array<__user_cap_data_struct, 2> none{};
    if (syscall(SYS_capset, &header, none.data()) != 0) {
        qFatal("Cannot drop the capabilities");
    }
}

void limitFileSize(rlim_t bytes)
{
    rlimit limit{};
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = std::min(bytes, limit.rlim_max);
    setrlimit(RLIMIT_FSIZE, &limit);
}

/// Its record is long enough to make the file grow.
StoredRound nextRound()
{
    StoredRound round = makeRound(Points, 7);
    round.record = QByteArray(5000, 'r');
    return round;
}

void settle(const ScoreService& scores)
{
    while (!scores.isIdle()) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
}

void save(ScoreService& scores)
{
    const StoredRound round = nextRound();
    // A passing lock is waited out. Only a failure that the player is told of counts as one.
    QObject waiter;
    QString outcome;
    QObject::connect(&scores, &ScoreService::noticed, &waiter, [&](const QString& text) {
        outcome = text.contains("could not be saved to") ? "failed " : outcome;
    });
    scores.finish(Points, round, &waiter,
                  [&](const ScoreService::Saved& saved) { outcome = saved ? "saved " : outcome; });
    while (outcome.isEmpty()) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    say(outcome + round.uid);
    settle(scores);
}

/// As a subcommand does it, with a check before and a backup after.
void saveAndBackUp(const QString& folder)
{
    const StoredRound round = nextRound();
    StoreFile file(folder, [](const QString& message) { say("notice " + message); });
    file.use([&](ScoreStore& store) { RoundKeeper(store).finish(round); });
    say("saved " + round.uid);
    file.close();
}

} // namespace

int main(int argc, char** argv)
{
    dropCapabilities();
    const QCoreApplication application(argc, argv);
    platform::chooseWorkForm(platform::WorkForm::Threads);
    platform::quitOnSignals();
    platform::surviveFileSizeLimit();
    const QString folder = QCoreApplication::arguments().at(1);
    ScoreService scores(folder);
    for (const auto signal : {&ScoreService::noticed, &ScoreService::recovered}) {
        QObject::connect(&scores, signal, [](const QString& text) { say("notice " + text); });
    }

    std::string command;
    do {
        if (command == "save") {
            save(scores);
        } else if (command == "save-and-back-up") {
            saveAndBackUp(folder);
        } else if (command == "retry") {
            scores.retry();
        } else if (command == "limit") {
            rlim_t bytes = 0;
            std::cin >> bytes;
            limitFileSize(bytes);
        } else if (command == "lift-limit") {
            limitFileSize(RLIM_INFINITY);
        }
        settle(scores);
        say("done");
    } while (std::cin >> command);
    scores.close();
    return 0;
}
