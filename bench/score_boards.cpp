// Scores boards with one of the core's engines, and no Python, so that an emulator can run it.
//
//   score_boards ENGINE WORDS BOARDS
//
// The files, the rules and the total that it prints are those of baseline.cpp.
#include <algorithm>
#include <cstdio>
#include <fstream>
#include <numeric>

#include "lanes/cpu.hpp"
#include "search/solver.hpp"

using namespace bogglekit;

int main(int argc, char** argv) {
  if (argc != 4) return 2;
  std::string lines;
  std::ifstream words(argv[2]), board_lines(argv[3]);
  for (std::string word; words >> word;) lines += word + '\n';
  Deadline deadline(1e9, [] {});
  WorkCounter work(deadline);
  const Solver solver(lines, work);

  std::vector<std::string> texts(128);
  for (char letter = 'a'; letter <= 'z'; ++letter) texts[letter] = letter;
  texts['q'] = "qu";
  const Tiles tiles(solver.trie().alphabet(), texts);
  Points points{{0, 0, 0, 1, 1, 2, 3, 5}, {}};
  points.by_length.resize(8 + solver.trie().max_letters(), 11);

  std::vector<u8> cells;
  u32 side = 1;
  for (std::string board; board_lines >> board;) {
    side = static_cast<u32>(board.find('/'));
    std::remove_copy(board.begin(), board.end(), std::back_inserter(cells), '/');
  }
  std::vector<i64> scores(cells.size() / side / side);
  const Boards boards{&tiles, cells.data(), nullptr, scores.size(), side, side, true};
  for (const Engine* engine : engines()) {
    if (std::string(argv[1]) != engine->name) continue;
    Boards first = boards;
    first.count = 1;
    solver.score(first, points, {*engine, deadline}, scores.data());
    std::fputs("warmed up\n", stderr);
    solver.score(boards, points, {*engine, deadline}, scores.data());
  }
  std::printf("%lld\n", std::accumulate(scores.begin(), scores.end(), 0LL));
}
