#include "service/Commits.h"
#include "support/Suite.h"

#include <QSignalSpy>

using namespace dotcade;

/// A browser's storage answers late, and may fail.
class CommitsTest : public QObject {
    Q_OBJECT

private slots:
    void aRoundIsSavedOnlyWhenTheStorageSaysSo()
    {
        QList<std::function<void(const QString&)>> asked;
        Commits commits([&](QObject*, const auto& done) { asked.append(done); });
        const QSignalSpy noticed(&commits, &Commits::noticed);
        const QSignalSpy withdrawn(&commits, &Commits::withdrawn);
        QList<bool> heard;

        commits.request([&](bool lasts) { heard.append(lasts); });
        QVERIFY(heard.isEmpty());
        for (int tries = 0; tries < 2; ++tries) {
            asked.takeFirst()("it is full");
            commits.request();
        }
        QCOMPARE(heard, QList({false, false}));
        QCOMPARE(noticed.size(), 1);
        QVERIFY(noticed[0][0].toString().contains("because it is full"));

        asked.takeFirst()({});
        commits.request();
        asked.takeFirst()({});
        QCOMPARE(heard, QList({false, false, true}));
        QCOMPARE(withdrawn.size(), 1);
        QCOMPARE(withdrawn[0], noticed[0]);
    }
};

CORE_SUITE(CommitsTest)
#include "CommitsTest.moc"
