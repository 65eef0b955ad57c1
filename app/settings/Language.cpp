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
    if (code() != English) {
        install(code());
    }
    emit changed();
}

QString Language::codeFor(const QString& choice)
{
    return choice == System ? bestFor(QLocale::system().uiLanguages()) : choice;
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
        auto translator = std::make_unique<QTranslator>();
        if (translator->load(file.filePath())) {
            QCoreApplication::installTranslator(translator.get());
            m_translators.push_back(std::move(translator));
        }
    }
}

} // namespace dotcade
