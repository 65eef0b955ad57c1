#pragma once

#include <QStringList>
#include <QVariantList>

namespace dotcade {

/// Builds a CSV file after RFC 4180. Text that a spreadsheet would run as a formula gets an apostrophe in
/// front.
class Csv {
public:
    explicit Csv(const QStringList& columns);

    /// A null value is an empty cell.
    void addRow(const QVariantList& cells);

    const QByteArray& text() const { return m_text; }
    /// With the byte order mark that tells a spreadsheet that it is UTF-8.
    QByteArray file() const { return "\xEF\xBB\xBF" + m_text; }

private:
    QByteArray m_text;
};

} // namespace dotcade
