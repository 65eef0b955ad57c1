#pragma once

#include "Fault.h"
#include "MainWindow.h"
#include "Opening.h"
#include "WindowSound.h"

namespace dotcade {

/// Runs the Arcade in a page, and joins it to the page's address, history and storage.
class Visit : public QObject {
public:
    /// Takes the address's query as the desktop takes the options of the same names, and picks the renderer.
    static OrFault<cli::Opening> readAddress();

    explicit Visit(const OrFault<cli::Opening>& opening);

private:
    void followHistory();
    void goBack();
    void followSettings();

    Arcade m_arcade{Environment::at("/data")};
    MainWindow m_main{m_arcade};
    WindowSound m_sound{*m_arcade.settings(), *m_main.window()};
};

} // namespace dotcade
