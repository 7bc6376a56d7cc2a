// The core as a Python module. src/bogglekit/_core.pyi describes it.
#include <nanobind/nanobind.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>

#include <stdexcept>

#include "annealer.hpp"
#include "proof/prover.hpp"
#include "special_board.hpp"
#include "survey.hpp"

namespace nb = nanobind;
using namespace bogglekit;

namespace {

// Lets Python handle its signals, so that Ctrl-C ends a search, and asks the deadline whether it
// has been brought forward. Called without the GIL.
void poll(nb::handle deadline) {
  const nb::gil_scoped_acquire gil;
  if (PyErr_CheckSignals() != 0) throw nb::python_error();
  deadline.attr("left")();
}

Watch watch_for(nb::handle deadline) {
  return {nb::cast<double>(deadline.attr("left")()), [deadline] { poll(deadline); }};
}

void require(bool condition, const char* argument) {
  if (!condition) throw std::invalid_argument(argument);
}

std::string_view view(const nb::bytes& bytes) { return {bytes.c_str(), bytes.size()}; }

template <class T>
std::vector<T> from_bytes(const nb::bytes& bytes) {
  std::vector<T> values(bytes.size() / sizeof(T));
  if (!values.empty()) std::memcpy(values.data(), bytes.data(), values.size() * sizeof(T));
  return values;
}

template <class T>
nb::bytes to_bytes(const std::vector<T>& values) {
  return nb::bytes(values.data(), values.size() * sizeof(T));
}

nb::tuple to_tuple(const Solution& solution) {
  return nb::make_tuple(solution.words, to_bytes(solution.cells), to_bytes(solution.ends));
}

const Engine& engine_named(const std::string& name) {
  for (const Engine* engine : engines()) {
    if (name == engine->name) return *engine;
  }
  throw std::invalid_argument("engine");
}

// Boards, and how to search them. It checks all that the searches take on trust.
class Job {
 public:
  Job(const Solver& solver, const std::vector<std::string>& tiles, nb::bytes cells, u32 rows,
      u32 columns, bool diagonals, const std::string& engine, size_t threads, nb::object deadline,
      size_t queue_size)
      : solver_(solver),
        tiles_(solver.trie().alphabet(), tiles),
        tile_count_(tiles.size()),
        cells_(std::move(cells)),
        boards_{&tiles_,  static_cast<const u8*>(cells_.data()), nullptr, 0, rows, columns,
                diagonals},
        deadline_(std::move(deadline)),
        watch_(watch_for(deadline_)),
        search_{engine_named(engine), watch_, threads, queue_size} {
    require(boards_.cells() > 0 && boards_.cells() <= kMostCells, "rows, columns");
    require(threads > 0 && queue_size > 0 && queue_size <= kMostCells, "threads, queue_size");
    size_t count = cells_.size();
    if (tiles.size() > 256) {
      wide_cells_ = from_bytes<u32>(cells_);
      for (const u32 tile : wide_cells_) require(tile < tiles.size(), "cells");
      boards_.narrow_cells = nullptr;
      boards_.wide_cells = wide_cells_.data();
      count = wide_cells_.size();
    }
    require(count % boards_.cells() == 0, "cells");
    boards_.count = count / boards_.cells();
  }

  nb::bytes score(const Points& points) const {
    check(points);
    std::vector<i64> scores(boards_.count);
    {
      const nb::gil_scoped_release no_gil;
      solver_.score(boards_, points, search_, scores.data());
    }
    return to_bytes(scores);
  }

  nb::tuple solve(size_t min_letters) const {
    require(boards_.count == 1, "cells");
    Solution solution;
    {
      const nb::gil_scoped_release no_gil;
      solution = solver_.solve(boards_, min_letters, search_);
    }
    return to_tuple(solution);
  }

  nb::tuple solve_special(size_t min_letters, u32 wildcard, const nb::bytes& is_wild,
                          const nb::bytes& letter_times, const nb::bytes& word_times,
                          std::vector<i64> tile_points, std::vector<i64> letter_points) const {
    tile_points.resize(tiles_.size());
    const Specials specials{wildcard,
                            from_bytes<u8>(is_wild),
                            from_bytes<u8>(letter_times),
                            from_bytes<u8>(word_times),
                            std::move(tile_points),
                            std::move(letter_points)};
    const size_t letters = solver_.trie().alphabet().size(), bonuses = word_times.size();
    require(boards_.count == 1, "cells");
    require(is_wild.size() == letters && specials.letter_points.size() == letters, "letters");
    require(letter_times.size() == bonuses && (bonuses == 0 || bonuses == boards_.cells()),
            "times");
    Solution solution;
    {
      const nb::gil_scoped_release no_gil;
      solution = bogglekit::solve_special(solver_, boards_, specials, min_letters, search_);
    }
    return to_tuple(solution);
  }

  nb::tuple survey(const Points& points, size_t min_letters) const {
    check(points);
    require(boards_.count <= Survey::kMostBoards, "cells");
    std::optional<Survey> survey;
    std::vector<u16> board_counts;
    {
      const nb::gil_scoped_release no_gil;
      survey.emplace(solver_, boards_, points, min_letters, search_).search(0, boards_.count);
      board_counts = survey->board_counts();
    }
    return nb::make_tuple(to_bytes(survey->scores), to_bytes(survey->word_counts),
                          to_bytes(board_counts));
  }

  nb::tuple anneal(const Points& points, const Tray& tray, const nb::bytes& candidates,
                   const std::vector<std::vector<u32>>& symmetries, u64 seed, u64 run, u64 steps,
                   u64 hot, u64 cold, bool descend, size_t keep) const {
    check(points);
    const Annealing annealing{
        tray, from_bytes<u8>(candidates), symmetries, seed, run, steps, hot, cold, descend, keep};
    require(tray.cells == boards_.cells() && boards_.wide_cells == nullptr, "tray");
    require(candidates.size() > 0 && keep > 0 && hot >= cold, "candidates, keep, hot");
    for (const std::vector<u32>& order : symmetries) {
      require(
          order.size() == tray.cells && *std::max_element(order.begin(), order.end()) < tray.cells,
          "symmetries");
    }
    Leaders leaders;
    bool finished = false;
    try {
      const nb::gil_scoped_release no_gil;
      bogglekit::anneal(solver_, boards_, points, search_, annealing, leaders);
      finished = true;
    } catch (const OutOfTime&) {
    } catch (const nb::python_error& error) {
      if (!error.matches(PyExc_TimeoutError)) throw;
    }
    nb::list boards;
    for (const auto& [rank, cells] : leaders)
      boards.append(nb::make_tuple(std::abs(rank), to_bytes(cells)));
    return nb::make_tuple(boards, finished);
  }

  proof::Prover* prover(const nb::bytes& buckets, const nb::bytes& digits,
                        const std::vector<u16>& values, const nb::bytes& by_length,
                        const std::vector<u32>& cells, const std::vector<u32>& neighbours,
                        const std::vector<std::vector<u32>>& symmetries) {
    proof::Tiling tiling{from_bytes<u8>(buckets), from_bytes<u8>(digits), from_bytes<u8>(by_length),
                         static_cast<u32>(cells.size()), places(neighbours, ~u32{0})};
    tiling.values.resize(solver_.trie().most_letters() + 1);
    require(buckets.size() == tile_count_ && digits.size() == tile_count_ && tile_count_ <= 256,
            "tiles");
    for (const u8 bucket : tiling.buckets) require(bucket < proof::kMostBuckets, "buckets");
    for (const u8 digit : tiling.digits) require(digit > 0 && digit < proof::kDigits, "digits");
    for (const u8 value : tiling.values) require(value < proof::kValues, "value_by_length");
    require(values.size() <= proof::kValues, "values");
    proof::Values table{};
    std::copy(values.begin(), values.end(), table.begin());
    std::vector<proof::Places> orders;
    for (const std::vector<u32>& order : symmetries)
      orders.push_back(places(order, boards_.cells()));
    const proof::Places by_place = places(cells, boards_.cells());
    const nb::gil_scoped_release no_gil;
    Effort effort(watch_);
    return new proof::Prover(solver_, tiles_, std::move(tiling), table, by_place, std::move(orders),
                             effort);
  }

  nb::object prove(const proof::Prover& prover, const Points& points,
                   const std::vector<u32>& buckets, i64 threshold, u32 units, u32 merge_from,
                   size_t most) const {
    check(points);
    check(prover, merge_from);
    const proof::Places by_place = places(buckets, ~u32{0});
    proof::Found found;
    try {
      const nb::gil_scoped_release no_gil;
      found =
          prover.search(by_place, {threshold, units, merge_from}, most, boards_, points, search_);
    } catch (const proof::TooMany&) {
      return nb::none();
    }
    return nb::make_tuple(to_bytes(found.scores), to_bytes(found.cells));
  }

  std::vector<u32> bounds(const proof::Prover& prover, const std::vector<u32>& buckets,
                          const nb::bytes& board, u32 merge_from) {
    check(prover, merge_from);
    const std::vector<u8> tiles = from_bytes<u8>(board);
    require(tiles.size() == boards_.cells(), "board");
    for (const u8 tile : tiles) require(tile < tile_count_, "board");
    const proof::Places by_place = places(buckets, ~u32{0});
    const nb::gil_scoped_release no_gil;
    Effort effort(watch_);
    return prover.bounds(by_place, tiles.data(), merge_from, effort);
  }

 private:
  // One number for each cell, each below a limit.
  proof::Places places(const std::vector<u32>& numbers, size_t limit) const {
    require(numbers.size() == boards_.cells() && numbers.size() <= proof::kMostPlaces, "places");
    proof::Places places{};
    for (size_t at = 0; at < numbers.size(); ++at)
      require((places[at] = numbers[at]) < limit, "places");
    return places;
  }

  void check(const proof::Prover& prover, u32 merge_from) const {
    require(&prover.solver() == &solver_ && prover.tiling().places == boards_.cells(), "prover");
    require(prover.tiling().buckets.size() == tile_count_, "tiles");
    require(merge_from <= proof::kLargestWalk + 1, "merge_from");
  }

  void check(const Points& points) const {
    const Trie& trie = solver_.trie();
    require(points.by_length.size() > trie.most_letters(), "points");
    require(points.by_word.empty() || points.by_word.size() == trie.size(), "points");
  }

  const Solver& solver_;
  const Tiles tiles_;
  const size_t tile_count_;
  const nb::bytes cells_;
  std::vector<u32> wide_cells_;
  Boards boards_;
  const nb::object deadline_;
  Watch watch_;
  const Search search_;
};

}  // namespace

NB_MODULE(_core, module) {
  nb::set_leak_warnings(false);  // a daemon thread may well hold a solver at exit
  nb::register_exception_translator([](const std::exception_ptr& thrown, void*) {
    try {
      std::rethrow_exception(thrown);
    } catch (const OutOfTime&) {
      PyErr_SetNone(PyExc_TimeoutError);
    }
  });

  module.attr("QUEUE_SIZE") = kQueueSize;
  module.def("engines", [] {
    std::vector<std::string> names;
    for (const Engine* engine : engines()) names.emplace_back(engine->name);
    return names;
  });

  module.def("lines_within", [](const nb::bytes& lines, const nb::bytes& letters) {
    const std::string kept = lines_within(view(lines), view(letters));
    return nb::bytes(kept.data(), kept.size());
  });

  nb::class_<Solver>(module, "Solver")
      .def("__init__",
           [](Solver* self, const nb::bytes& lines, nb::handle deadline) {
             const std::string_view text = view(lines);
             Watch watch = watch_for(deadline);
             const nb::gil_scoped_release no_gil;
             Effort effort(watch);
             new (self) Solver(text, effort);
           })
      .def("words", [](const Solver& self) { return self.trie().words(); })
      .def("letters", [](const Solver& self) { return self.trie().alphabet().letters(); })
      .def_prop_ro("longest", [](const Solver& self) { return self.trie().most_letters(); });

  nb::class_<Points>(module, "Points")
      .def("__init__",
           [](Points* self, const nb::bytes& by_length) {
             new (self) Points{from_bytes<i64>(by_length), {}};
           })
      .def("add_letters", [](Points& self, const Solver& solver, const std::vector<i64>& by_letter,
                             size_t min_letters) {
        require(self.by_length.size() > solver.trie().most_letters(), "by_length");
        require(by_letter.size() == solver.trie().alphabet().size(), "by_letter");
        self.add_letters(solver.trie(), by_letter, min_letters);
      });

  nb::class_<proof::Prover>(module, "Prover");

  nb::class_<Job>(module, "Job")
      .def(nb::init<const Solver&, const std::vector<std::string>&, nb::bytes, u32, u32, bool,
                    const std::string&, size_t, nb::object, size_t>(),
           nb::keep_alive<1, 2>())
      .def("score", &Job::score)
      .def("solve", &Job::solve)
      .def("solve_special", &Job::solve_special)
      .def("survey", &Job::survey)
      .def("prover", &Job::prover, nb::rv_policy::take_ownership, nb::keep_alive<0, 1>())
      .def("prove", &Job::prove)
      .def("bounds", &Job::bounds)
      .def("anneal", &Job::anneal);

  nb::class_<Tray>(module, "Tray")
      .def("__init__",
           [](Tray* self, const nb::bytes& faces, size_t cells, bool pooled) {
             require(cells > 0 && (pooled ? faces.size() > 0 : faces.size() == cells * kSides),
                     "faces");
             new (self) Tray{from_bytes<u8>(faces), cells, pooled};
           })
      .def("roll", [](const Tray& self, u64 seed, u64 first, u32 count) {
        std::vector<u8> cells(count * self.cells);
        {
          const nb::gil_scoped_release no_gil;
          self.roll(seed, first, count, cells.data());
        }
        return to_bytes(cells);
      });
}
