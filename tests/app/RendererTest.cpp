#include "Renderer.h"
#include "support/Files.h"
#include "support/Suite.h"

#include <QTemporaryDir>

using namespace dotcade;
using namespace dotcade::testing;

namespace {

/// A desktop whose devices are files in a temporary folder.
struct Machine {
    void add(const QString& path, const QByteArray& content = {}) const
    {
        graphics.root.mkpath(QFileInfo(path).path());
        writeFile(folder.filePath(path), content);
    }

    void addRenderNode(const QString& driver, const QString& node = "renderD128") const
    {
        const QString device = "sys/class/drm/" + node + "/device";
        add("dev/dri/" + node);
        add(device + "/uevent");
        add("sys/drivers/" + driver);
        QFile::link(folder.filePath("sys/drivers/" + driver), folder.filePath(device + "/driver"));
    }

    QTemporaryDir folder;
    Graphics graphics{.platform = "xcb", .screenName = "eDP-1", .root = folder.path()};
};

} // namespace

class RendererTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
#ifndef Q_OS_LINUX
        QSKIP("Only Linux's devices are looked at.");
#endif
    }

    void aRenderNodeNeedsAGpuBehindIt()
    {
        const Machine machine;
        QVERIFY(!machine.graphics.isAccelerated());
        machine.addRenderNode("vgem");
        machine.addRenderNode("vmwgfx", "renderD129");
        QVERIFY(!machine.graphics.isAccelerated());
        machine.addRenderNode("amdgpu", "renderD130");
        QVERIFY(machine.graphics.isAccelerated());
    }

    void aVirtioGpuCountsIfTheHostDraws()
    {
        const Machine machine;
        const QString features = "sys/class/drm/renderD128/device/virtio0/features";
        machine.addRenderNode("virtio-pci");
        machine.add(features, "0100");
        QVERIFY(!machine.graphics.isAccelerated());
        machine.add(features, "1100");
        QVERIFY(machine.graphics.isAccelerated());
    }

    void nvidiaAndWslNeedNoRenderNode()
    {
        const Machine nvidia;
        nvidia.add("dev/nvidiactl");
        QVERIFY(nvidia.graphics.isAccelerated());

        Machine wsl;
        wsl.add("dev/dxg");
        wsl.graphics.screenName = "rdp-0";
        QVERIFY(wsl.graphics.isAccelerated());
    }

    void aGpuMayBeOutOfReach_data()
    {
        QTest::addColumn<QString>("screen");
        QTest::addColumn<QString>("display");
        QTest::addColumn<QString>("alwaysSoftware");
        QTest::addColumn<bool>("accelerated");
        const auto row = [](const char* name, const char* screen, const char* display,
                            const char* alwaysSoftware, bool accelerated) {
            QTest::newRow(name) << screen << display << alwaysSoftware << accelerated;
        };
        row("local", "HDMI-1", ":0", "", true);
        row("local socket", "XWAYLAND0", "unix:0.0", "0", true);
        row("ssh", "HDMI-1", "localhost:10.0", "", false);
        row("Xvfb", "screen", ":99", "", false);
        row("Wayland's unnamed screen", "Screen12", "", "", true);
        row("VNC", "VNC-0", ":1", "", false);
        row("told to emulate", "HDMI-1", ":0", "true", false);
    }

    void aGpuMayBeOutOfReach()
    {
        QFETCH(QString, screen);
        QFETCH(QString, display);
        QFETCH(QString, alwaysSoftware);
        Machine machine;
        machine.addRenderNode("i915");
        machine.graphics.screenName = screen;
        machine.graphics.variables.insert("DISPLAY", display);
        machine.graphics.variables.insert("LIBGL_ALWAYS_SOFTWARE", alwaysSoftware);
        QTEST(machine.graphics.isAccelerated(), "accelerated");
    }

    void theOptionBeatsTheDevicesAndQtsVariablesBeatBoth()
    {
        Machine machine;
        QVERIFY(prefersSoftware(Renderer::Auto, machine.graphics));
        QVERIFY(!prefersSoftware(Renderer::Gpu, machine.graphics));
        machine.addRenderNode("i915");
        QVERIFY(!prefersSoftware(Renderer::Auto, machine.graphics));
        QVERIFY(prefersSoftware(Renderer::Software, machine.graphics));
        machine.graphics.variables.insert("QSG_RHI_BACKEND", "vulkan");
        QVERIFY(!prefersSoftware(Renderer::Software, machine.graphics));
    }

    void otherWindowSystemsAreLeftToQt()
    {
        Machine machine;
        machine.graphics.platform = "eglfs";
        QVERIFY(!prefersSoftware(Renderer::Auto, machine.graphics));
    }
};

CORE_SUITE(RendererTest)
#include "RendererTest.moc"
