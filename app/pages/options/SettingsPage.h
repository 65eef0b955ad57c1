#pragma once

#include "Page.h"
#include "Settings.h"

namespace dotcade {

/// The screen reads and writes Settings itself. This is for the one setting that does more.
class SettingsPage : public Page {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The navigator opens pages")

public:
    explicit SettingsPage(Settings& settings) : Page("options/SettingsScreen.qml"), m_settings(settings) {}

    /// Also unmutes, and plays a note at the new volume.
    Q_INVOKABLE void setVolume(int percent)
    {
        if (percent != m_settings.volume()) {
            m_settings.setVolume(percent);
            m_settings.setMuted(false);
            emit sounded({{.hertz = pentatonic(5)}});
        }
    }

private:
    Settings& m_settings;
};

} // namespace dotcade
