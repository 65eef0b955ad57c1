#pragma once

#include <string>
#include <vector>

namespace dotcade::connect::puzzle {

using Rows = std::vector<std::string>;

/// Says where a typed board goes wrong. The row and the column count from 1.
struct TypingFault : std::exception {
    enum Kind { Blank, UnknownLetter, TooLarge, ShortRow, LongRow };

    explicit TypingFault(Kind kind, int row = 0, int column = 0) : kind(kind), row(row), column(column) {}

    Kind kind;
    int row;
    int column;
};

/// Reads rows that end at a slash or a line's end, and skips blanks and empty rows. They need not be at rest.
/// It throws TypingFault.
Rows typedRows(std::string_view text);

} // namespace dotcade::connect::puzzle
