#pragma once

#include <QDir>
#include <QProcessEnvironment>

namespace dotcade {

/// What the choice of a renderer rests on. None of it takes an OpenGL context, which would double the
/// start time where OpenGL is emulated.
struct Graphics {
    /// Needs the application object.
    static Graphics here();

    /// Whether OpenGL would run on a GPU, going by Linux's devices.
    bool isAccelerated() const;

    QProcessEnvironment variables;
    /// Qt's name for the window system.
    QString platform;
    QString screenName;
    /// Holds dev/ and sys/.
    QDir root = QDir::root();
};

enum class Renderer { Auto, Gpu, Software };

/// Whether to replace Qt's own choice with its software renderer, which beats emulated OpenGL.
bool prefersSoftware(Renderer wanted, const Graphics& graphics);

/// Call this before the first window is made.
void chooseRenderer(Renderer wanted);

} // namespace dotcade
