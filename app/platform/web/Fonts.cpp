#include "web/Fonts.h"

#include "Display.h"
#include "web/Bridge.h"

#include <QDir>
#include <QFontDatabase>
#include <QGuiApplication>

namespace dotcade::platform {

void loadFonts()
{
    for (const QFileInfo& font : QDir("/fonts").entryInfoList(QDir::Files)) {
        if (QFile file(font.filePath()); file.open(QIODevice::ReadOnly)) {
            QFontDatabase::addApplicationFontFromData(file.readAll());
            file.remove();
            // Qt Quick lays its texts out anew only in the next frame, and asks for none.
            std::ranges::for_each(QGuiApplication::allWindows(), &QWindow::requestUpdate);
        }
    }
}

void provideFontFor(const QLocale& language, QObject* context, const std::function<void(bool)>& done)
{
    if (language.language() != QLocale::Korean) {
        done(true);
        return;
    }
    bridge::ask("fetchKoreanFont", {}, context, [done](const QJsonValue& arrived) {
        loadFonts();
        done(arrived.toBool());
    });
}

void noteText(const QString& text)
{
    static bool isProvided = false;
    const auto isHangul = [](QChar letter) { return letter.script() == QChar::Script_Hangul; };
    // Everybody's settings show the language's own name, whose letters come with the first visit.
    if (!isProvided && text != u"한국어" && std::ranges::any_of(text, isHangul)) {
        isProvided = true;
        provideFontFor(QLocale::Korean, qApp, [](bool arrived) { isProvided = arrived; });
    }
}

} // namespace dotcade::platform
