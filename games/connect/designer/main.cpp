#include "Grade.h"
#include "rules/puzzle/Generator.h"

#include <cstdio>
#include <map>
#include <stdexcept>

namespace {

using namespace dotcade;
using namespace dotcade::connect::puzzle;

/// With more, a hint could take over 0.1 s.
constexpr std::size_t MostPositions = 25'000;

constexpr auto Usage = R"(Usage:
  level_designer grade BOARD...
  level_designer find ROWS COLUMNS COLOURS FEATURES TRIES SEED

FEATURES is - or any of g (gaps), a (anchors), i (ice), l (par needs a loop) and n (no loop anywhere).
`find` prints up to eight boards for each par, those with the fewest solutions first.
)";

void print(const Puzzle& puzzle, const Grade& grade)
{
    std::printf("%2d  %-41s  solutions %-5.0f bits %-5.1f positions %-6zu%s%s\n", grade.par,
                writeBoard(puzzle).c_str(), grade.solutions, grade.bits, grade.positions,
                grade.needsLoop ? " loop" : "", yieldsToGreed(puzzle, grade.par).finish() ? " greedy" : "");
}

void grade(const std::string& board)
{
    const Puzzle puzzle = readBoard(board);
    const std::optional<Grade> found = gradeOf(puzzle, MostPositions);
    if (!found || found->par == 0) {
        throw std::invalid_argument(board + (found ? " has no solution" : " has too many positions"));
    }
    print(puzzle, *found);
}

int numberIn(const std::string& word, int low, int high)
{
    const bool isNumber = word.size() < 10 && word.find_first_not_of("0123456789") == std::string::npos;
    const int number = isNumber && !word.empty() ? std::stoi(word) : -1;
    if (number < low || number > high) {
        throw std::invalid_argument(word + " is no number from " + std::to_string(low) + " to " +
                                    std::to_string(high));
    }
    return number;
}

void find(const std::vector<std::string>& words)
{
    const auto has = [&](char feature) { return words[4].find(feature) != std::string::npos; };
    const Recipe recipe{numberIn(words[1], 3, 6),
                        numberIn(words[2], 2, 6),
                        numberIn(words[3], 2, 5),
                        has('g'),
                        has('a'),
                        has('i')};
    Random random(numberIn(words[6], 0, 999'999'999));
    std::map<int, std::multimap<double, std::pair<Puzzle, Grade>>> byPar;
    for (int tries = numberIn(words[5], 1, 999'999'999); tries > 0; --tries) {
        const Puzzle puzzle = drawPuzzle(recipe, random);
        const std::optional<Grade> found = gradeOf(puzzle, MostPositions);
        if (found && found->par > 0 && (found->needsLoop || !has('l')) && !(found->offersLoop && has('n')) &&
            !yieldsToGreed(puzzle, found->par).finish()) {
            auto& best = byPar[found->par];
            best.emplace(found->solutions, std::pair(puzzle, *found));
            if (best.size() > 8) {
                best.erase(std::prev(best.end()));
            }
        }
    }
    for (const auto& [par, boards] : byPar) {
        for (const auto& [solutions, board] : boards) {
            print(board.first, board.second);
        }
    }
}

} // namespace

int main(int argc, char** argv)
{
    try {
        const std::vector<std::string> words(argv + 1, argv + argc);
        if (words.size() > 1 && words[0] == "grade") {
            std::for_each(words.begin() + 1, words.end(), grade);
        } else if (words.size() == 7 && words[0] == "find") {
            find(words);
        } else {
            std::fputs(Usage, stderr);
            return 2;
        }
    } catch (const std::exception& error) {
        std::fprintf(stderr, "level_designer: %s.\n", error.what());
        return 1;
    }
    return 0;
}
