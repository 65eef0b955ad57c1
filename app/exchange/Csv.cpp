#include "Csv.h"

namespace dotcade {
namespace {

QString textCell(QString text)
{
    const QString trimmed = text.trimmed();
    if (!trimmed.isEmpty() && QStringView(u"=+-@＝＋－＠").contains(trimmed.front())) {
        text.prepend('\'');
    }
    // A semicolon or a tab separates cells in some locales and import dialogs.
    if (std::ranges::any_of(text, [](QChar letter) { return QStringView(u"\",;\t\r\n").contains(letter); })) {
        return '"' + text.replace('"', "\"\"") + '"';
    }
    return text;
}

} // namespace

Csv::Csv(const QStringList& columns)
{
    addRow({columns.begin(), columns.end()});
}

void Csv::addRow(const QVariantList& cells)
{
    QStringList row;
    for (const QVariant& cell : cells) {
        row.append(cell.typeId() == QMetaType::QString ? textCell(cell.toString()) : cell.toString());
    }
    m_text += row.join(',').toUtf8() + "\r\n";
}

} // namespace dotcade
