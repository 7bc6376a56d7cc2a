// Checks every engine that this CPU can run against a naive search, without Python, so that it
// can run under an emulator. A signature of the answers must be the same on every platform. The
// exit status is 1 if an engine or the signature is wrong.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <numeric>
#include <random>
#include <set>

#include "lanes/cpu.hpp"
#include "search/solver.hpp"

using namespace bogglekit;

namespace {

constexpr int kCases = 200;
constexpr u32 kSignature = 0xf0ff95b9;  // changes only if the cases do

struct Case {
  std::set<std::string> words;
  std::vector<std::string> tiles;
  std::vector<u8> cells;
  u32 rows, columns;
  bool diagonals;

  bool touch(u32 a, u32 b) const {
    const int down = std::abs(int(a / columns) - int(b / columns));
    const int across = std::abs(int(a % columns) - int(b % columns));
    return diagonals ? std::max(down, across) == 1 : down + across == 1;
  }
};

// Letters are printable ASCII, so that a word's length in bytes is its length in letters.
Case make_case(std::mt19937& random) {
  const auto below = [&](size_t limit) { return static_cast<u32>(random() % limit); };
  static constexpr u32 kShapes[][2] = {{1, 1},  {4, 4}, {1, 17}, {5, 5},  {4, 8},
                                       {3, 11}, {8, 8}, {5, 13}, {12, 12}};
  static constexpr u32 kAlphabets[] = {6, 12, 27, 28, 33, 63, 64, 90};
  const u32* const shape = kShapes[below(std::size(kShapes))];
  const u32 letters = kAlphabets[below(std::size(kAlphabets))];
  const auto letter = [&] { return std::string(1, static_cast<char>('!' + below(letters))); };

  Case made{{}, {""}, {}, shape[0], shape[1], below(4) != 0};
  while (made.tiles.size() < 100) {
    made.tiles.push_back(letter());
    if (below(16) == 0) made.tiles.back() += letter();
  }
  const u32 cells = made.rows * made.columns;
  while (made.cells.size() < cells) made.cells.push_back(static_cast<u8>(below(made.tiles.size())));
  for (int i = 0; i < 300; ++i) {
    std::string word;  // along a walk, which may cross itself
    u32 at = below(cells);
    for (u32 left = 1 + below(11); left > 0; --left) {
      word += below(20) == 0 ? letter() : made.tiles[made.cells[at]];
      for (u32 tries = 0, from = at; tries < 200 && !made.touch(from, at); ++tries)
        at = below(cells);
    }
    if (!word.empty()) made.words.insert(word);
  }
  return made;
}

void search_naively(const Case& c, std::vector<u32>& path, const std::string& text,
                    std::set<std::string>& found) {
  const auto nearest = c.words.lower_bound(text);
  if (nearest == c.words.end() || nearest->compare(0, text.size(), text) != 0) return;
  if (*nearest == text) found.insert(text);
  for (u32 cell = 0; cell < c.cells.size(); ++cell) {
    const std::string& tile = c.tiles[c.cells[cell]];
    if (tile.empty() || (!path.empty() && !c.touch(path.back(), cell))) continue;
    if (std::find(path.begin(), path.end(), cell) != path.end()) continue;
    path.push_back(cell);
    search_naively(c, path, text + tile, found);
    path.pop_back();
  }
}

// Makes one tile a wildcard and adds bonuses. The engine must then score the board as the plain
// search of special boards does, which a queue of one step leads to.
bool agrees_when_special(const Case& c, const Solver& solver, Points points, const Engine& engine) {
  const size_t letters = solver.trie().alphabet().size();
  std::vector<std::string> texts = c.tiles;
  const u32 wildcard = c.cells[c.cells.size() / 2];
  texts[wildcard].clear();
  const Tiles tiles(solver.trie().alphabet(), texts);
  SpecialCells specials{wildcard, std::vector<u8>(letters, 1), {}, {},
                        {},       std::vector<i64>(letters, 1)};
  for (const std::string& text : texts)
    specials.tile_points.push_back(static_cast<i64>(text.size()));
  for (size_t cell = 0; cell < c.cells.size(); ++cell) {
    specials.letter_times.push_back(cell % 5 == 1 ? 3 : 1);
    specials.word_times.push_back(cell % 7 == 2 ? 2 : 1);
  }
  points.add_letters(solver.trie(), specials.letter_points, 2);
  const Boards board{&tiles, c.cells.data(), nullptr, 1, c.rows, c.columns, c.diagonals, &specials};
  Deadline deadline(1e9, [] {});
  i64 score = 0, expected = 0;
  solver.score(board, points, {engine, deadline}, &score);
  solver.score(board, points, {kPortable, deadline, 1, 1}, &expected);
  return score == expected;
}

bool agrees(const Case& c, const std::set<std::string>& expected, const Engine& engine) {
  std::string lines;
  for (const std::string& word : c.words) lines += word + "\n";
  Deadline deadline(1e9, [] {});
  WorkCounter work(deadline);
  const Solver solver(lines, work);
  const Tiles tiles(solver.trie().alphabet(), c.tiles);
  Points points{std::vector<i64>(solver.trie().max_letters() + 1), {}};
  std::iota(points.by_length.begin(), points.by_length.end(), 0);
  i64 total = 0;
  for (const std::string& word : expected) total += points.by_length[word.size()];

  constexpr size_t kCopies = 11;  // more than any engine has in flight
  std::vector<u8> cells;
  for (size_t i = 0; i < kCopies; ++i) cells.insert(cells.end(), c.cells.begin(), c.cells.end());
  const Boards boards{&tiles, cells.data(), nullptr, kCopies, c.rows, c.columns, c.diagonals};
  for (const size_t queue_size : {kQueueSize, size_t{40}}) {
    const SearchOptions options{engine, deadline, 1, queue_size};
    std::vector<i64> scores(kCopies);
    solver.score(boards, points, options, scores.data());
    const std::vector<std::string> words = solver.solve(boards, 1, options).words.texts();
    if (scores != std::vector<i64>(kCopies, total)) return false;
    if (!std::equal(words.begin(), words.end(), expected.begin(), expected.end())) return false;
  }
  return c.cells.size() > kMaxSmallCells || agrees_when_special(c, solver, points, engine);
}

}  // namespace

int main() {
  std::mt19937 random(1);
  u32 signature = 0;
  for (int i = 0; i < kCases; ++i) {
    const Case c = make_case(random);
    std::set<std::string> expected;
    std::vector<u32> path;
    search_naively(c, path, "", expected);
    for (const Engine* engine : engines()) {
      if (agrees(c, expected, *engine)) continue;
      std::printf("%s is wrong in case %d\n", engine->name, i);
      return 1;
    }
    for (const std::string& word : expected) {
      for (const char letter : word) signature = 31 * signature + static_cast<u8>(letter);
    }
  }
  for (const Engine* engine : engines()) std::printf("%s ", engine->name);
  std::printf("agree on %d cases, signature %08x\n", kCases, signature);
  if (signature == kSignature) return 0;
  std::printf("the signature should be %08x\n", kSignature);
  return 1;
}
