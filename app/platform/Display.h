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

} // namespace dotcade::platform
