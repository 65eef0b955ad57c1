#include "rules/puzzle/Generator.h"
#include "rules/puzzle/Grade.h"

#include <cmath>
#include <cstdio>
#include <map>
#include <stdexcept>

namespace {

using namespace dotcade;
using namespace dotcade::connect::puzzle;

/// With more, a hint could take over 0.1 s.
constexpr std::int64_t MostSteps = 1'000'000;

constexpr auto Usage = R"(Usage:
  level_designer grade BOARD...
  level_designer find ROWS COLUMNS COLOURS FEATURES TRIES SEED

FEATURES is - or any of g (gaps), a (anchors), i (ice), l (par needs a loop) and n (none on the way).
`find` prints up to eight boards for each par, those with the fewest solutions first.
)";

struct Graded {
    Puzzle puzzle;
    int par = 0;
    Grade grade;
};

std::optional<Graded> graded(const Puzzle& puzzle)
{
    const Solution solution = solutionOf(puzzle, MostSteps).finish();
    const auto par = static_cast<int>(solution.moves.size());
    const std::optional<Grade> grade =
        solution.verdict == Solution::Solved ? gradeOf(puzzle, par, MostSteps).finish() : std::nullopt;
    return grade ? std::optional(Graded{puzzle, par, *grade}) : std::nullopt;
}

/// The bits are the number of coin tosses that are as unlikely as reaching par blindly.
void print(const Graded& board)
{
    std::printf("%2d  %-41s  solutions %-5.0f bits %-5.1f%s%s\n", board.par, writeBoard(board.puzzle).c_str(),
                board.grade.solutions, std::log2(1 / board.grade.chance),
                board.grade.needsLoop ? " loop" : "", board.grade.isGreedy ? " greedy" : "");
}

void grade(const std::string& board)
{
    const std::optional<Graded> found = graded(readBoard(board));
    if (!found) {
        throw std::invalid_argument(board + " has no solution, or too many positions");
    }
    print(*found);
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
    std::map<int, std::multimap<double, Graded>> byPar;
    for (int tries = numberIn(words[5], 1, 999'999'999); tries > 0; --tries) {
        const std::optional<Graded> found = graded(drawPuzzle(recipe, random));
        if (found && (found->grade.needsLoop || !has('l')) && !(found->grade.offersLoop && has('n')) &&
            !found->grade.isGreedy) {
            auto& best = byPar[found->par];
            best.emplace(found->grade.solutions, *found);
            if (best.size() > 8) {
                best.erase(std::prev(best.end()));
            }
        }
    }
    for (const auto& [par, boards] : byPar) {
        for (const auto& [solutions, board] : boards) {
            print(board);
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
