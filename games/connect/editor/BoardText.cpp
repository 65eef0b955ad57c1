#include "editor/BoardText.h"

#include "host/GamePlugin.h"
#include "rules/draft/Draft.h"

#include <QRegularExpression>

namespace dotcade::connect {

puzzle::Rows BoardText::rowsIn(const QString& text)
{
    if (text.size() > Longest) {
        throw BoardError(tr("The text is longer than the limit of %L1 characters.").arg(Longest));
    }
    // Phones turn three full stops into an ellipsis, and chats add quotes and unseen marks.
    static const QRegularExpression wrapping(R"([\p{Cf}\p{Pi}\p{Pf}"'`])");
    try {
        return puzzle::typedRows(
            text.normalized(QString::NormalizationForm_KC).remove(wrapping).toStdString());
    } catch (const puzzle::TypingFault& fault) {
        throw BoardError(describe(fault));
    }
}

QString BoardText::levelWith(const QString& text)
{
    const puzzle::Rows rows = rowsIn(text);
    puzzle::Draft draft(rows);
    draft.settle();
    if (!draft.puzzle()) {
        throw BoardError(tr("The board has no dot."));
    }
    const std::string settled =
        draft.textOf(static_cast<int>(rows.size()), static_cast<int>(rows.front().size()));
    return QString::fromStdString(idOf(puzzle::Level{puzzle::readBoard(settled)}));
}

QString BoardText::describe(const puzzle::TypingFault& fault)
{
    const auto at = [&](const QString& cause) {
        return tr("Row %1, column %2: %3").arg(fault.row).arg(fault.column).arg(cause);
    };
    switch (fault.kind) {
    case puzzle::TypingFault::UnknownLetter:
        return at(tr("a board has only r, b, g, y and p, their capitals, and @ . #"));
    case puzzle::TypingFault::TooLarge:
        return at(tr("a board is at most 6 by 6."));
    case puzzle::TypingFault::ShortRow:
        return at(tr("this row is shorter than the first. An empty cell is a full stop."));
    case puzzle::TypingFault::LongRow:
        return at(tr("this row is longer than the first."));
    case puzzle::TypingFault::Blank:
        break;
    }
    return tr("The text holds no board.");
}

} // namespace dotcade::connect
