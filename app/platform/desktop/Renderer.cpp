#include "desktop/Renderer.h"

#include "Display.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QQuickWindow>
#include <QRegularExpression>

namespace dotcade::platform {
namespace {

bool hasFastOpenGl()
{
    QOffscreenSurface surface;
    surface.create();
    QOpenGLContext context;
    return context.create() && context.makeCurrent(&surface) &&
           !isEmulated(reinterpret_cast<const char*>(context.functions()->glGetString(GL_RENDERER)));
}

bool lacksGpu()
{
    // Asking an emulated OpenGL for its name would add 120 ms to the start, so the devices come first.
    return QSysInfo::kernelType() == "linux" && !(hasGraphicsDevice(QDir("/dev")) && hasFastOpenGl());
}

} // namespace

bool hasGraphicsDevice(const QDir& devices)
{
    // NVIDIA's driver and WSL have devices of their own.
    return !QDir(devices.filePath("dri"), "renderD*").isEmpty(QDir::Files | QDir::System) ||
           devices.exists("nvidiactl") || devices.exists("dxg");
}

bool isEmulated(const QString& openGlRenderer)
{
    return openGlRenderer.contains(
        QRegularExpression("^(llvmpipe|softpipe|Software Rasterizer)|SwiftShader"));
}

void chooseRenderer(Renderer wanted)
{
    const bool isLeftToUs = std::ranges::all_of(
        std::array{"QT_QUICK_BACKEND", "QSG_RHI_BACKEND", "QMLSCENE_DEVICE"}, qEnvironmentVariableIsEmpty);
    if (isLeftToUs && (wanted == Renderer::Software || (wanted == Renderer::Auto && lacksGpu()))) {
        QQuickWindow::setGraphicsApi(QSGRendererInterface::Software);
    }
}

} // namespace dotcade::platform
