#include "Language.h"

#include <QCoreApplication>
#include <QDir>

namespace dotcade {
namespace {

constexpr auto English = "en";
constexpr auto System = "system";

/// Holds the host's file and each game's.
QDir folderOf(const QString& code)
{
    return {":/translations/" + code};
}

/// Qt ends a line after any Korean syllable. A word joiner between syllables leaves it only the spaces.
QString keepWordsWhole(const QString& text)
{
    constexpr QChar WordJoiner(0x2060);
    const auto isHangul = [](QChar character) { return character.script() == QChar::Script_Hangul; };
    if (!text.contains(' ')) {
        return text;
    }
    QString joined;
    for (const QChar next : text) {
        if (isHangul(next) && !joined.isEmpty() && !joined.back().isSpace()) {
            joined += WordJoiner;
        }
        joined += next;
    }
    return joined;
}

class Translator : public QTranslator {
public:
    QString translate(const char* context, const char* source, const char* disambiguation,
                      int count) const override
    {
        return keepWordsWhole(QTranslator::translate(context, source, disambiguation, count));
    }
};

} // namespace

Language::Language(const QString& choice)
{
    choose(choice);
}

Language::~Language()
{
    QLocale::setDefault(QLocale::system());
}

void Language::choose(const QString& choice)
{
    if (choice == m_choice) {
        return;
    }
    m_choice = choice;
    QLocale::setDefault(formatsFor(choice, QLocale::system()));

    m_translators.clear();
    install(English); // Its plural forms also serve any text that another language lacks.
    const QString code = choice == System ? bestFor(QLocale::system().uiLanguages()) : choice;
    if (code != English) {
        install(code);
    }
    emit changed();
}

QString Language::bestFor(const QStringList& uiLanguages)
{
    for (const QString& tag : uiLanguages) {
        QString code = tag.section('-', 0, 0);
        if (!code.isEmpty() && folderOf(code).exists()) {
            return code;
        }
    }
    return English;
}

QLocale Language::formatsFor(const QString& choice, const QLocale& system)
{
    return choice == System || QLocale(choice).language() == system.language() ? system : QLocale(choice);
}

void Language::install(const QString& code)
{
    for (const QFileInfo& file : folderOf(code).entryInfoList(QDir::Files)) {
        auto translator = std::make_unique<Translator>();
        if (translator->load(file.filePath())) {
            QCoreApplication::installTranslator(translator.get());
            m_translators.push_back(std::move(translator));
        }
    }
}

} // namespace dotcade
