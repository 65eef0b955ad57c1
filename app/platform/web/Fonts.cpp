#include "web/Fonts.h"

#include "web/Bridge.h"

#include <QCoreApplication>
#include <QDir>
#include <QFontDatabase>

namespace dotcade::platform {

void loadFonts()
{
    for (const QFileInfo& font : QDir("/fonts").entryInfoList(QDir::Files)) {
        if (QFile file(font.filePath()); file.open(QIODevice::ReadOnly)) {
            QFontDatabase::addApplicationFontFromData(file.readAll());
            file.remove();
        }
    }
}

void provideFontFor(const QString& text)
{
    static bool isProvided = false;
    const auto isHangul = [](QChar letter) { return letter.script() == QChar::Script_Hangul; };
    // Everybody's settings show the language's own name, whose letters come with the first visit.
    if (isProvided || text == u"한국어" || std::ranges::none_of(text, isHangul)) {
        return;
    }
    isProvided = true;
    bridge::ask("fetchKoreanFont", {}, qApp, [](const QJsonValue& arrived) {
        isProvided = arrived.toBool();
        loadFonts();
    });
}

} // namespace dotcade::platform
