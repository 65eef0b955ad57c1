#pragma once

#include <QLocale>
#include <QObject>
#include <QTranslator>

#include <memory>
#include <vector>

namespace dotcade {

/// The language of all text, and the format of numbers and dates, for as long as it lives.
class Language : public QObject {
    Q_OBJECT

public:
    /// `choice` is a language code such as "ko", or "system".
    explicit Language(const QString& choice);
    ~Language() override;

    void choose(const QString& choice);
    /// Returns the code of the language that is shown.
    QString code() const { return codeFor(m_choice); }
    static QString codeFor(const QString& choice);

    /// The first of these tags, such as "ko-KR", that has a translation. English if none does.
    static QString bestFor(const QStringList& uiLanguages);
    /// The system's formats, unless another language than theirs is chosen.
    static QLocale formatsFor(const QString& choice, const QLocale& system);

signals:
    void changed();

private:
    void install(const QString& code);

    QString m_choice;
    std::vector<std::unique_ptr<QTranslator>> m_translators;
};

} // namespace dotcade
