// The core as a Python module. src/bogglekit/engine/_core.pyi describes it.
#include "bindings/board_solver.hpp"
#include "bindings/found_words.hpp"
#include "bindings/proofs.hpp"

using namespace bogglekit;

NB_MODULE(_core, module) {
  nb::set_leak_warnings(false);  // a daemon thread may well hold a solver at exit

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

  module.def("path", [](const nb::bytes& cells, const nb::bytes& ends, u32 columns, size_t word) {
    return FlatPaths(cells, ends, columns).path(word);
  });
  module.def("finds", &finds_of);

  nb::class_<Solver>(module, "Index")
      .def(
          "__init__",
          [](Solver* self, const nb::bytes& lines, nb::handle py_deadline) {
            const std::string_view text = view(lines);
            run_search(py_deadline, false, [&](Deadline& deadline) {
              WorkCounter work(deadline);
              new (self) Solver(text, work);
            });
          },
          nb::arg(), nb::arg().none())
      .def("words", [](const Solver& self) { return self.trie().words(); })
      .def("letters", [](const Solver& self) { return to_str(self.trie().alphabet().letters()); })
      .def_prop_ro("longest", [](const Solver& self) { return self.trie().max_letters(); });

  nb::class_<BoardSolver>(module, "Solver", nb::is_weak_referenceable())
      .def(nb::init<const Solver&, const std::string&, size_t, size_t, bool, bool, const nb::bytes&,
                    const nb::bytes&, const std::optional<std::vector<i64>>&, nb::callable,
                    nb::callable, nb::object>(),
           nb::keep_alive<1, 2>())
      .def("score", &BoardSolver::score, nb::arg().none(), nb::arg(), nb::arg().none())
      .def("solve", &BoardSolver::solve, nb::arg().none(), nb::arg(), nb::arg().none())
      .def("score_all", &BoardSolver::score_all)
      .def("job", &BoardSolver::flat_job, nb::rv_policy::take_ownership, nb::keep_alive<0, 1>());

  nb::class_<proof::Prover>(module, "Prover");

  nb::class_<Job>(module, "Job")
      .def("score", [](const Job& self) { return to_bytes(self.scores()); })
      .def("solve", &Job::solve)
      .def("survey", &Job::survey)
      .def("prover", &Proofs::prover, nb::rv_policy::take_ownership, nb::keep_alive<0, 1>())
      .def("prove", &Proofs::prove)
      .def("bounds", &Proofs::bounds)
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
