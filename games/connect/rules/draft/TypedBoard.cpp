#include "rules/draft/TypedBoard.h"

#include "rules/puzzle/Notation.h"

namespace dotcade::connect::puzzle {

Rows typedRows(std::string_view text)
{
    Rows rows;
    bool startsRow = true;
    for (const char letter : text) {
        if (letter == '/' || letter == '\n' || letter == '\r') {
            startsRow = true;
        } else if (letter != ' ' && letter != '\t') {
            rows.resize(rows.size() + (std::exchange(startsRow, false) ? 1 : 0));
            rows.back() += letter;
            const auto row = static_cast<int>(rows.size());
            const auto column = static_cast<int>(rows.back().size());
            if (Letters.find(letter) == std::string_view::npos) {
                throw TypingFault(TypingFault::UnknownLetter, row, column);
            }
            if (row > Side || column > Side) {
                throw TypingFault(TypingFault::TooLarge, row, column);
            }
        }
    }
    if (rows.empty()) {
        throw TypingFault(TypingFault::Blank);
    }
    const auto width = static_cast<int>(rows.front().size());
    for (int row = 1; row < std::ssize(rows); ++row) {
        if (const auto length = static_cast<int>(rows[row].size()); length != width) {
            throw TypingFault(length < width ? TypingFault::ShortRow : TypingFault::LongRow, row + 1,
                              std::min(length, width) + 1);
        }
    }
    return rows;
}

} // namespace dotcade::connect::puzzle
