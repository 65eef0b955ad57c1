#include "GameCatalog.h"
#include "host/GameModel.h"
#include "support/Suite.h"

#include <QRegularExpression>

using namespace dotcade;

namespace {

/// The catalog only ever asks a plugin to describe itself.
class Described : public GamePlugin {
public:
    explicit Described(GameInfo info) : m_info(std::move(info)) {}

    GameInfo describe() const override { return m_info; }
    std::unique_ptr<Rules> createRules(const QString&, Seed) const override { return {}; }
    std::unique_ptr<GameModel> createModel(Round&, Preferences&) const override { return {}; }
    std::unique_ptr<Bot> createBot(const QString&, Seed) const override { return {}; }

private:
    GameInfo m_info;
};

} // namespace

class CatalogTest : public QObject {
    Q_OBJECT

private slots:
    void findsTheBuiltInGamesInOrder()
    {
        QCOMPARE(GameCatalog().ids().first(3), QStringList({"falling", "reaction", "connect"}));
    }

    void leavesOutFaultyPlugins()
    {
        const Described good({.id = "good", .name = "Good", .modes = {{"one"}}, .bots = {"bot"}});
        const Described badId({.id = "Bad Id", .name = "Bad", .modes = {{"one"}}, .bots = {"bot"}});
        const Described noMode({.id = "empty", .name = "Empty", .bots = {"bot"}});
        const Described sameModes(
            {.id = "twice", .name = "Twice", .modes = {{"one"}, {"one"}}, .bots = {"bot"}});
        for (const char* id : {"Bad Id", "empty", "twice", "good"}) {
            QTest::ignoreMessage(QtWarningMsg, QRegularExpression(QString("'%1' is left out").arg(id)));
        }
        QCOMPARE(GameCatalog({&good, &badId, &noMode, &sameModes, &good}).ids(), QStringList{"good"});
    }
};

CORE_SUITE(CatalogTest)
#include "CatalogTest.moc"
