#pragma once

#include <algorithm>
#include <cctype>
#include <optional>
#include <ranges>
#include <set>
#include <string>
#include <vector>

/// The puzzle rules and a solver, written from the manual on plain letters. They share no code with the game.
namespace dotcade::testing::naive {

using Place = std::pair<int, int>;

struct Board {
    std::vector<std::string> rows;
    std::set<Place> ice;

    char at(Place place) const
    {
        const auto [row, column] = place;
        const bool isInside =
            row >= 0 && row < std::ssize(rows) && column >= 0 && column < std::ssize(rows[0]);
        return isInside ? rows[row][column] : '#';
    }
    std::set<Place> placesOf(const std::string& letters) const
    {
        std::set<Place> places;
        for (int row = 0; row < std::ssize(rows); ++row) {
            for (int column = 0; column < std::ssize(rows[row]); ++column) {
                if (letters.find(rows[row][column]) != std::string::npos) {
                    places.emplace(row, column);
                }
            }
        }
        return places;
    }

    bool operator<(const Board& other) const { return std::tie(rows, ice) < std::tie(other.rows, other.ice); }
};

inline Board read(const std::string& text)
{
    Board board{{""}, {}};
    for (const char letter : text) {
        if (letter == '/') {
            board.rows.emplace_back();
        } else {
            board.rows.back() += letter;
        }
    }
    board.ice = board.placesOf("RBGYP");
    for (const auto& [row, column] : board.ice) {
        board.rows[row][column] = static_cast<char>(std::tolower(board.rows[row][column]));
    }
    return board;
}

inline void addMoves(const Board& board, std::vector<Place> path, std::set<std::set<Place>>& moves)
{
    const auto [row, column] = path.back();
    for (const Place& next :
         {Place{row - 1, column}, {row + 1, column}, {row, column - 1}, {row, column + 1}}) {
        if (board.at(next) != board.at(path[0])) {
            continue;
        }
        if (const auto visited = std::ranges::find(path, next); visited == path.end()) {
            path.push_back(next);
            moves.emplace(path.begin(), path.end());
            addMoves(board, path, moves);
            path.pop_back();
        } else if (path.end() - visited > 2) {
            moves.insert(board.placesOf({board.at(next)}));
        }
    }
}

inline Board after(Board board, const std::set<Place>& cleared)
{
    for (const Place& place : cleared) {
        board.rows[place.first][place.second] = '.';
        board.ice.erase(place);
    }
    for (std::size_t column = 0; column < board.rows[0].size(); ++column) {
        std::string stack;
        for (std::string& row : std::views::reverse(board.rows)) {
            if (const char letter = row[column]; letter != '.' && letter != '#') {
                stack += letter;
            }
        }
        std::size_t next = std::min(stack.find_first_not_of('@'), stack.size());
        for (std::string& row : std::views::reverse(board.rows)) {
            if (char& letter = row[column]; letter != '#') {
                letter = next < stack.size() ? stack[next++] : '.';
            }
        }
    }
    return board;
}

/// Empty if there is no solution.
inline std::optional<int> parOf(const std::string& text)
{
    const Board start = read(text);
    const std::string mustGo = start.ice.empty() && start.placesOf("@").empty() ? "rbgyp" : "@";
    std::set<Board> boards{start};
    for (int par = 1; !boards.empty(); ++par) {
        std::set<Board> next;
        for (const Board& board : boards) {
            std::set<std::set<Place>> moves;
            for (const Place& first : board.placesOf("rbgyp")) {
                addMoves(board, {first}, moves);
            }
            for (const std::set<Place>& move : moves) {
                const Board& result = *next.insert(after(board, move)).first;
                if (result.ice.empty() && result.placesOf(mustGo).empty()) {
                    return par;
                }
            }
        }
        boards = next;
    }
    return {};
}

} // namespace dotcade::testing::naive
