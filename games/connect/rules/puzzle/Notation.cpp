#include "rules/puzzle/Notation.h"

#include <stdexcept>

namespace dotcade::connect::puzzle {
namespace {

constexpr std::string_view IdDigits = "0123456789abcdefghijklmnopqrstuvwxyz";
constexpr char IdMark = 'x';
constexpr std::size_t DigitsPerRow = 5;
/// No letter stands for 0, so a row's number also tells its length.
constexpr std::size_t RowBase = Letters.size() + 1;

void demand(bool condition, const char* otherwise)
{
    if (!condition) {
        throw std::invalid_argument(otherwise);
    }
}

void put(Puzzle& puzzle, Cells cell, char letter)
{
    const std::size_t kind = Letters.find(letter);
    demand(kind != std::string_view::npos, "a board has only the letters rbgyp, their capitals, and @ . #");
    puzzle.cells |= letter == '#' ? 0 : cell;
    puzzle.start.anchors |= letter == '@' ? cell : 0;
    if (kind < 2 * ColourCount) {
        puzzle.start.colours[kind % ColourCount] |= cell;
        puzzle.start.ice |= kind < ColourCount ? 0 : cell;
    }
}

bool isAtRest(const Puzzle& puzzle)
{
    Cells overHoles = puzzle.cells & ~puzzle.start.things();
    for (int row = 1; row < Side; ++row) {
        overHoles |= overHoles << 1 & coach::WholeBoard;
    }
    return (overHoles & puzzle.start.things()) == 0 && (puzzle.start.anchors & puzzle.floor()) == 0;
}

std::vector<std::string_view> rowsOf(std::string_view text)
{
    std::vector<std::string_view> rows;
    for (std::size_t from = 0; from <= text.size(); from += rows.back().size() + 1) {
        rows.push_back(text.substr(from, text.find('/', from) - from));
        demand(rows.size() <= Side && rows.back().size() <= Side, "a board is at most 6 by 6");
    }
    return rows;
}

} // namespace

Puzzle readBoard(std::string_view text)
{
    const std::vector<std::string_view> rows = rowsOf(text);
    Puzzle puzzle{.rows = static_cast<int>(rows.size()), .columns = static_cast<int>(rows.front().size())};
    for (int row = 0; row < puzzle.rows; ++row) {
        demand(rows[row].size() == rows.front().size(), "the rows differ in length");
        for (int column = 0; column < puzzle.columns; ++column) {
            put(puzzle, coach::bitOf(cellAt(row, column)), rows[row][column]);
        }
    }
    demand(isAtRest(puzzle), "the board is not at rest");
    demand(!puzzle.isSolved(puzzle.start), "there is nothing to solve");
    return puzzle;
}

std::string writeBoard(const Puzzle& puzzle)
{
    const Board board = boardOf(puzzle.start);
    std::string text;
    for (int row = 0; row < puzzle.rows; ++row) {
        text += row > 0 ? "/" : "";
        for (Cell cell = cellAt(row, 0); cell < cellAt(row, puzzle.columns); ++cell) {
            if (board[cell] < ColourCount) {
                text +=
                    Letters[board[cell] + ((puzzle.start.ice & coach::bitOf(cell)) != 0 ? ColourCount : 0)];
            } else if (board[cell] == Anchor) {
                text += '@';
            } else {
                text += (puzzle.cells & coach::bitOf(cell)) != 0 ? '.' : '#';
            }
        }
    }
    return text;
}

std::string idOf(const Level& level)
{
    std::string id{IdMark, IdDigits.at(level.par)};
    const std::string text = writeBoard(level.puzzle);
    for (const std::string_view row : rowsOf(text)) {
        std::size_t number = 0;
        for (const char letter : row) {
            number = number * RowBase + Letters.find(letter) + 1;
        }
        for (std::size_t digit = 0; digit < DigitsPerRow; ++digit, number /= IdDigits.size()) {
            id += IdDigits[number % IdDigits.size()];
        }
    }
    return id;
}

std::optional<Level> levelIn(std::string_view id)
{
    if (id.size() < 2 || id.size() > 2 + Side * DigitsPerRow || id[0] != IdMark ||
        id.find_first_not_of(IdDigits) != std::string_view::npos) {
        return {};
    }
    std::string text;
    for (std::size_t end = 2 + DigitsPerRow; end <= id.size(); end += DigitsPerRow) {
        std::size_t number = 0;
        for (std::size_t digit = 1; digit <= DigitsPerRow; ++digit) {
            number = number * IdDigits.size() + IdDigits.find(id[end - digit]);
        }
        std::string row;
        for (; number % RowBase > 0; number /= RowBase) {
            row.insert(row.begin(), Letters[number % RowBase - 1]);
        }
        text += (text.empty() ? "" : "/") + row;
    }
    try {
        const Level level{readBoard(text), static_cast<int>(IdDigits.find(id[1]))};
        return idOf(level) == id ? std::optional(level) : std::nullopt;
    } catch (const std::invalid_argument&) {
        return {};
    }
}

} // namespace dotcade::connect::puzzle
