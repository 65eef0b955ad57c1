#pragma once

#include <QWindow>

/// These calls fit the program to the system that shows its window.
namespace dotcade::platform {

enum class Renderer { Auto, Gpu, Software };

bool hasDisplay();

/// Call this before the QGuiApplication is made, because it sets variables that Qt's threads read.
void prepareForWindows();

/// Call this before the first window is made. Qt's own variables, such as QT_QUICK_BACKEND, win over it.
void chooseRenderer(Renderer wanted);

/// Works around the faults of the window system. Call it after the window's other event filters are
/// installed.
void adaptWindow(QWindow& window);
void takeKeyboard(QWindow& window);

bool isDark();
bool hasFileDialog();
/// Says whether the program can quit and fill the screen. In a browser, that is the browser's business.
bool ownsWindow();
/// Says whether the player is likelier to begin with a finger than with a mouse.
bool isTouchFirst();
/// Says whether a finger on a text field is sure to bring up a keyboard.
bool offersKeyboard();

/// Lists the font families to try for each letter, in order.
QStringList fontFamilies();
/// Calls `done` with true once the language's letters can be drawn, which in a browser may take a download.
void provideFontFor(const QLocale& language, QObject* context, const std::function<void(bool)>& done);

} // namespace dotcade::platform
