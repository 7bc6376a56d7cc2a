// Runs the core on several threads, for ThreadSanitizer to watch, and checks that the answers are
// those of one thread. The engines share no state between threads, so it uses only the portable
// one.
#include <algorithm>
#include <atomic>
#include <cstdio>
#include <cstdlib>
#include <future>
#include <numeric>
#include <tuple>

#include "lanes/cpu.hpp"
#include "proof/prover.hpp"
#include "runtime/random.hpp"
#include "search/solver.hpp"

using namespace bogglekit;

namespace {

constexpr size_t kThreads = 4;
constexpr u32 kLetters = 12;
constexpr double kNoLimit = 1e9;

void check(bool passed, const char* behaviour) {
  std::printf("%s: %s\n", passed ? "ok" : "FAILED", behaviour);
  if (!passed) std::exit(1);
}

// Returns words of 3 to 8 letters. No board here has all of the longer ones.
std::string random_words() {
  Random random(1, 0);
  std::string lines;
  for (int word = 0; word < 3000; ++word) {
    for (u32 left = 3 + random.below(6); left > 0; --left)
      lines += static_cast<char>('a' + random.below(kLetters));
    lines += '\n';
  }
  return lines;
}

std::vector<std::string> letter_tiles() {
  std::vector<std::string> tiles;
  for (u32 i = 0; i < kLetters; ++i) tiles.emplace_back(1, static_cast<char>('a' + i));
  return tiles;
}

// A solver, and random cells from which to make boards of any shape.
struct Fixture {
  Fixture() {
    Random random(2, 0);
    for (u8& cell : cells) cell = static_cast<u8>(random.below(kLetters));
    std::iota(points.by_length.begin(), points.by_length.end(), 0);
  }

  Boards boards(size_t count, u32 side) const {
    return {&tiles, cells.data(), nullptr, count, side, side, true};
  }

  std::vector<i64> score(const Boards& batch, size_t threads,
                         size_t queue_size = kQueueSize) const {
    Deadline deadline(kNoLimit, [] {});
    std::vector<i64> scores(batch.count);
    solver.score(batch, points, {kPortable, deadline, threads, queue_size}, scores.data());
    return scores;
  }

  std::vector<std::string> solve(const Boards& board, size_t threads) const {
    Deadline deadline(kNoLimit, [] {});
    return solver.solve(board, 3, {kPortable, deadline, threads}).words.texts();
  }

  // The first tile becomes a wildcard.
  std::vector<std::string> solve_with_wildcard(Boards board) const {
    Deadline deadline(kNoLimit, [] {});
    const SpecialCells specials{0,  std::vector<u8>(kLetters, 1),   {},
                                {}, std::vector<i64>(tiles.size()), std::vector<i64>(kLetters)};
    std::vector<std::string> texts = letter_tiles();
    texts[0].clear();
    const Tiles with_wildcard(solver.trie().alphabet(), texts);
    board.tiles = &with_wildcard;
    board.specials = &specials;
    return solver.solve(board, 3, {kPortable, deadline}).words.texts();
  }

  Deadline setup_deadline{kNoLimit, [] {}};
  WorkCounter setup_work{setup_deadline};
  const Solver solver{random_words(), setup_work};
  const Tiles tiles{solver.trie().alphabet(), letter_tiles()};
  Points points{std::vector<i64>(solver.trie().max_letters() + 1), {}};
  std::vector<u8> cells = std::vector<u8>(1 << 20);
};

// Returns whether a task gives the same answer on several threads at once as it does alone. The
// threads start together, and repeat it so that they take over each other's workspaces.
template <class Task>
bool agrees_when_concurrent(const Task& task) {
  const auto expected = task();
  std::atomic<size_t> started{0};
  std::vector<std::future<bool>> results;
  for (size_t i = 0; i < kThreads; ++i) {
    results.push_back(std::async(std::launch::async, [&] {
      for (++started; started < kThreads;) std::this_thread::yield();
      return task() == expected && task() == expected;
    }));
  }
  return std::all_of(results.begin(), results.end(), [](auto& result) { return result.get(); });
}

void test_batch(const Fixture& f) {
  const Boards batch = f.boards(4096, 4);
  const std::vector<i64> expected = f.score(batch, 1);
  check(*std::max_element(expected.begin(), expected.end()) > 0, "the boards have words");
  check(f.score(batch, kThreads) == expected, "threads share a batch");
  check(f.score(batch, kThreads, 40) == expected, "threads share a batch whose boards overflow");
}

void test_large_board(const Fixture& f) {
  const Boards board = f.boards(1, 150);
  check(f.score(board, kThreads) == f.score(board, 1), "threads score one large board");
  check(f.solve(board, kThreads) == f.solve(board, 1), "threads solve one large board");
}

void test_hard_words(Fixture& f) {
  // Nearly every cell is an a, so there are billions of ways to spell each word's prefix.
  std::string lines;
  for (size_t length = 12; length < 24; ++length) lines += std::string(length, 'a') + "bcb\n";
  const Solver solver(lines, f.setup_work);
  const Tiles tiles(solver.trie().alphabet(), {"a", "b", "c"});
  constexpr u32 kSide = 64;
  std::vector<u8> cells(kSide * kSide, 0);
  cells[0] = cells[8] = 1;
  cells.back() = 2;
  Deadline deadline(kNoLimit, [] {});
  HardWordCounts counts;
  const Solution solution = solver.solve({&tiles, cells.data(), nullptr, 1, kSide, kSide, true}, 3,
                                         {kPortable, deadline, kThreads, 40, &counts});
  check(solution.words.size() == 0 && counts.absent > 0,
        "threads rule out hard words on one board");
}

void test_shared_solver(const Fixture& f) {
  check(agrees_when_concurrent([&] {
          return std::tuple(f.score(f.boards(100, 4), 1), f.solve(f.boards(1, 5), 1),
                            f.solve(f.boards(1, 40), 2), f.solve_with_wildcard(f.boards(1, 4)));
        }),
        "threads share a solver");
}

// The class is every 2x2 board.
void test_shared_prover(Fixture& f) {
  proof::Tiling tiling{std::vector<u8>(kLetters, 0),
                       std::vector<u8>(kLetters),
                       std::vector<u8>(f.points.by_length.size()),
                       4,
                       {0b1110, 0b1101, 0b1011, 0b0111}};
  proof::Values values;
  std::iota(tiling.digits.begin(), tiling.digits.end(), u8{1});
  std::iota(tiling.values.begin(), tiling.values.end(), u8{0});
  std::iota(values.begin(), values.end(), u16{0});
  const proof::Prover prover(f.solver, f.tiles, tiling, values, {}, f.setup_work);
  const auto prove = [&] {
    Deadline deadline(kNoLimit, [] {});
    return prover
        .search({1, 1, 1, 1}, {36, 36, 100}, f.cells.size(), f.boards(0, 2), f.points,
                {kPortable, deadline})
        .cells;
  };
  check(!prove().empty() && agrees_when_concurrent(prove), "threads share a prover");
}

// The search would take far longer than the limit on any machine, and ends as soon as it is over.
void test_time_limit(const Fixture& f, const Boards& boards, const char* behaviour) {
  Deadline deadline(0.002, [] {});
  std::vector<i64> scores(boards.count);
  bool stopped = false;
  try {
    f.solver.score(boards, f.points, {kPortable, deadline, kThreads}, scores.data());
  } catch (const OutOfTime&) {
    stopped = true;
  }
  check(stopped, behaviour);
}

}  // namespace

int main() {
  // scripts/sanitize tells by this line that the sanitizer has started.
  std::printf("testing on %zu threads\n", kThreads);
  std::fflush(stdout);

  Fixture f;
  test_time_limit(f, f.boards(65536, 4), "a time limit stops the threads on a batch");
  test_time_limit(f, f.boards(1, 1024), "a time limit stops the threads on one large board");
  test_batch(f);
  test_large_board(f);
  test_hard_words(f);
  test_shared_solver(f);
  test_shared_prover(f);
}
