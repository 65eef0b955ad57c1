#include "GameCatalog.h"
#include "support/Suite.h"

#include <QRegularExpression>

using namespace dotcade;

namespace {

class Described : public GamePlugin {
public:
    explicit Described(GameInfo info) : m_info(std::move(info)) {}

    GameInfo describe() const override { return m_info; }
    std::unique_ptr<Bot> createBot(const QString& name, Seed /*seed*/) const override
    {
        madeBots.append(name);
        return {};
    }

    mutable QStringList madeBots;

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
        const Described noBot({.id = "alone", .name = "Alone", .modes = {{"one"}}});
        const Described sameModes(
            {.id = "twice", .name = "Twice", .modes = {{"one"}, {"one"}}, .bots = {"bot"}});
        for (const char* id : {"Bad Id", "empty", "alone", "twice", "good"}) {
            QTest::ignoreMessage(QtWarningMsg, QRegularExpression(QString("'%1' is left out").arg(id)));
        }
        QCOMPARE(GameCatalog({&good, &badId, &noMode, &noBot, &sameModes, &good}).ids(), QStringList{"good"});
    }

    void anUnknownModeOrBotIsRefused()
    {
        const GameCatalog catalog;
        const GamePlugin& falling = catalog.find("falling")->plugin();
        QVERIFY(botFactory(falling, "waves", "masher")(1));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, falling.createRules("marathon", 1));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, botFactory(falling, "marathon", "steady"));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, botFactory(falling, "sprint", "masher"));
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, botFactory(falling, "classic", "leaf"));
    }

    void thePluginMakesTheBotsThatAreOnlyNamed()
    {
        const Described plugin(
            {.modes = {{.id = "one", .rivals = {{"pebble", "Pebble"}}}, {.id = "two", .bots = {"own"}}},
             .bots = {"keen"}});
        botFactory(plugin, "one", "keen")(1);
        botFactory(plugin, "one", "pebble")(1);
        botFactory(plugin, "two", "own")(1);
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, botFactory(plugin, "two", "keen"));
        QCOMPARE(plugin.madeBots, QStringList({"keen", "pebble", "own"}));
    }
};

CORE_SUITE(CatalogTest)
#include "CatalogTest.moc"
