#include "rules/draft/Draft.h"

namespace dotcade::connect::puzzle {

Colour Draft::Piece::colour() const
{
    if (isDot()) {
        return static_cast<Colour>(Letters.find(letter) % ColourCount);
    }
    return letter == '@' ? Anchor : NoDot;
}

Draft::Draft(const Rows& rows)
{
    for (int row = Side - static_cast<int>(rows.size()); const std::string& letters : rows) {
        for (int column = (Side - static_cast<int>(letters.size())) / 2; const char letter : letters) {
            put(cellAt(row, column++), letter);
        }
        ++row;
    }
}

void Draft::put(Cell cell, char letter)
{
    m_pieces[cell] = {letter, ++m_lastId};
}

std::vector<Cell> Draft::settle()
{
    std::vector<Cell> leftAnchors;
    for (int column = 0; column < Side; ++column) {
        std::vector<Cell> cells;
        std::size_t filled = 0;
        for (Cell cell = cellAt(Side - 1, column); cell >= 0; cell -= Side) {
            if (m_pieces[cell].letter == '#') {
                continue;
            }
            cells.push_back(cell);
            const Piece piece = std::exchange(m_pieces[cell], {});
            if (piece.letter == '@' && filled == 0) {
                leftAnchors.push_back(cell);
            } else if (piece.letter != '.') {
                m_pieces[cells[filled++]] = piece;
            }
        }
    }
    return leftAnchors;
}

std::string Draft::text() const
{
    int top = Side;
    int left = Side;
    int right = 0;
    for (Cell cell = 0; cell < CellCount; ++cell) {
        if (m_pieces[cell].letter != '.') {
            top = std::min(top, rowOf(cell));
            left = std::min(left, columnOf(cell));
            right = std::max(right, columnOf(cell));
        }
    }
    return write(top, left, right - left + 1);
}

std::optional<Puzzle> Draft::puzzle() const
{
    return std::ranges::any_of(m_pieces, &Piece::isDot) ? std::optional(readBoard(textOf(Side, Side)))
                                                        : std::nullopt;
}

std::string Draft::write(int top, int left, int columns) const
{
    std::string text;
    for (int row = top; row < Side; ++row) {
        text += row > top ? "/" : "";
        for (int column = left; column < left + columns; ++column) {
            text += m_pieces[cellAt(row, column)].letter;
        }
    }
    return text;
}

} // namespace dotcade::connect::puzzle
