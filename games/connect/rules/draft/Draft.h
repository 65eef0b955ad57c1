#pragma once

#include "rules/draft/TypedBoard.h"
#include "rules/puzzle/Notation.h"

namespace dotcade::connect::puzzle {

/// A board that is being drawn. It always has all 36 cells, and its puzzle is the part that is in use.
class Draft {
public:
    /// A piece is one of the notation's letters. Its id lets a view follow it as it falls.
    struct Piece {
        char letter = '.';
        int id = 0;

        bool isDot() const { return Letters.find(letter) < 2 * ColourCount; }
        bool isOnIce() const { return isDot() && Letters.find(letter) >= ColourCount; }
        /// This is Anchor or NoDot for anything but a dot.
        Colour colour() const;
    };

    Draft() = default;
    /// Stands the rows on the floor, in the middle.
    explicit Draft(const Rows& rows);

    static char letterOf(Colour colour, bool isOnIce)
    {
        return Letters[colour + (isOnIce ? ColourCount : 0)];
    }

    Piece at(Cell cell) const { return m_pieces[cell]; }
    /// Nothing falls until `settle`.
    void put(Cell cell, char letter);
    /// Lets everything fall, each dot with its ice. It returns where the anchors stood that fell out.
    std::vector<Cell> settle();

    /// Writes the smallest board that holds all that is drawn, which is empty if nothing is.
    std::string text() const;
    /// Writes the cells on which so many rows and columns were stood.
    std::string textOf(int rows, int columns) const
    {
        return write(Side - rows, (Side - columns) / 2, columns);
    }
    /// It has all 36 cells, and is empty while there is no dot. The draft must be settled.
    std::optional<Puzzle> puzzle() const;

    bool looksLike(const Draft& other) const { return textOf(Side, Side) == other.textOf(Side, Side); }

private:
    std::string write(int top, int left, int columns) const;

    Grid<Piece> m_pieces{};
    int m_lastId = 0;
};

} // namespace dotcade::connect::puzzle
