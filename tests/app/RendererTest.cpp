#include "desktop/Renderer.h"
#include "Display.h"
#include "support/Files.h"
#include "support/Suite.h"

#include <QQuickWindow>
#include <QTemporaryDir>

using namespace dotcade;
using namespace dotcade::testing;

class RendererTest : public QObject {
    Q_OBJECT

private slots:
    void onlySomeDevicesCanDraw()
    {
        for (const auto& [device, draws] : {std::pair("dri/card0", false), std::pair("dri/renderD128", true),
                                            std::pair("nvidiactl", true), std::pair("dxg", true)}) {
            const QTemporaryDir devices;
            QVERIFY(!platform::hasGraphicsDevice(devices.path()));
            QDir(devices.path()).mkdir("dri");
            writeFile(devices.filePath(device), {});
            QCOMPARE(platform::hasGraphicsDevice(devices.path()), draws);
        }
    }

    void aGpuThatUsesLlvmIsNoEmulation()
    {
        QVERIFY(platform::isEmulated("llvmpipe (LLVM 15.0.6, 256 bits)"));
        QVERIFY(platform::isEmulated("softpipe"));
        QVERIFY(!platform::isEmulated("AMD Radeon RX 6600 (navi23, LLVM 15.0.6, DRM 3.49)"));
        QVERIFY(!platform::isEmulated("Mesa Intel(R) UHD Graphics 620 (KBL GT2)"));
    }

    void qtsVariablesWinOverTheOption()
    {
        qunsetenv("QT_QUICK_BACKEND");
        qputenv("QSG_RHI_BACKEND", "opengl");
        platform::chooseRenderer(platform::Renderer::Software);
        QCOMPARE(QQuickWindow::sceneGraphBackend(), "");
        qunsetenv("QSG_RHI_BACKEND");
        platform::chooseRenderer(platform::Renderer::Gpu);
        QCOMPARE(QQuickWindow::sceneGraphBackend(), "");
        platform::chooseRenderer(platform::Renderer::Software);
        QCOMPARE(QQuickWindow::sceneGraphBackend(), "software");
    }
};

CORE_SUITE(RendererTest)
#include "RendererTest.moc"
