#include "Renderer.h"

#include <QGuiApplication>
#include <QQuickWindow>
#include <QScreen>

namespace dotcade {
namespace {

#if defined(Q_OS_LINUX) && !defined(Q_OS_ANDROID)
constexpr bool HasLinuxDevices = true;
#else
constexpr bool HasLinuxDevices = false;
#endif

bool forcesEmulation(const QProcessEnvironment& variables)
{
    const QString value = variables.value("LIBGL_ALWAYS_SOFTWARE").toLower();
    return QStringList{"1", "true", "t", "yes", "y"}.contains(value);
}

/// As with `ssh -X`, which sets DISPLAY to localhost:10.
bool isRemote(const QString& display)
{
    const QString host = display.section(':', 0, -2);
    return !host.isEmpty() && host != "unix" && !host.startsWith('/');
}

/// A real screen is named after its connector, or `Screen12` and so on where a Wayland compositor gives no
/// name. These belong to Xvfb, Xephyr, VNC, RDP, NX and the like.
bool isVirtual(const QString& screenName)
{
    return screenName == "screen" ||
           std::ranges::any_of(
               std::array{"default", "vnc", "rdp", "nx", "dummy", "headless"},
               [&](const char* name) { return screenName.startsWith(name, Qt::CaseInsensitive); });
}

/// The first feature of a virtio GPU is 3D drawing by the host.
bool hostDraws(const QDir& device)
{
    const QString child = device.entryList({"virtio*"}, QDir::Dirs).value(0, ".");
    QFile features(device.filePath(child + "/features"));
    return features.open(QIODevice::ReadOnly) && features.read(1) == "1";
}

bool drivesGpu(const QDir& device)
{
    const QString driver = QFileInfo(QFileInfo(device.filePath("driver")).symLinkTarget()).fileName();
    if (driver.startsWith("virtio")) {
        return hostDraws(device);
    }
    // These have a render node with or without a GPU behind it.
    return !QStringList{"", "faux_driver", "vgem", "vkms", "vmwgfx"}.contains(driver);
}

bool hasRenderNode(const QDir& root)
{
    const QFileInfoList nodes =
        QDir(root.filePath("dev/dri")).entryInfoList({"renderD*"}, QDir::Files | QDir::System);
    return std::ranges::any_of(nodes, [&](const QFileInfo& node) {
        return node.isWritable() && drivesGpu(root.filePath("sys/class/drm/" + node.fileName() + "/device"));
    });
}

} // namespace

Graphics Graphics::here()
{
    const QScreen* screen = QGuiApplication::primaryScreen();
    return {.variables = QProcessEnvironment::systemEnvironment(),
            .platform = QGuiApplication::platformName(),
            .screenName = screen ? screen->name() : QString()};
}

bool Graphics::isAccelerated() const
{
    if (forcesEmulation(variables) || (platform == "xcb" && isRemote(variables.value("DISPLAY")))) {
        return false;
    }
    // WSL lends the GPU of Windows, and shows the windows over RDP.
    if (root.exists("dev/dxg") && screenName != "screen") {
        return true;
    }
    return !isVirtual(screenName) && (root.exists("dev/nvidiactl") || hasRenderNode(root));
}

bool prefersSoftware(Renderer wanted, const Graphics& graphics)
{
    const bool qtWasTold =
        std::ranges::any_of(std::array{"QT_QUICK_BACKEND", "QSG_RHI_BACKEND", "QMLSCENE_DEVICE"},
                            [&](const char* name) { return !graphics.variables.value(name).isEmpty(); });
    if (qtWasTold || wanted != Renderer::Auto) {
        return !qtWasTold && wanted == Renderer::Software;
    }
    // Elsewhere, Qt knows best.
    const bool isDesktop = graphics.platform == "xcb" || graphics.platform.startsWith("wayland");
    return HasLinuxDevices && isDesktop && !graphics.isAccelerated();
}

void chooseRenderer(Renderer wanted)
{
    if (prefersSoftware(wanted, Graphics::here())) {
        QQuickWindow::setGraphicsApi(QSGRendererInterface::Software);
    }
}

} // namespace dotcade
