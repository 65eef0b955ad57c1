// This is the program's start in a browser, where app/main.cpp is its start on a desktop.

#include "Visit.h"
#include "Work.h"

#include <QGuiApplication>

int main()
{
    using namespace dotcade;
    QCoreApplication::setApplicationName("dotcade");
    platform::chooseWorkForm(platform::WorkForm::OneThread);
    platform::prepareForWindows();

    // The browser runs the event loop after this function returns, so nothing here may end with it.
    static int argc = 0;
    new QGuiApplication(argc, nullptr);
    new Visit(Visit::readAddress());
    return 0;
}
