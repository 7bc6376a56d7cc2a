// The core as a Python module. src/bogglekit/engine/_core.pyi describes it.
#include "bindings/job.hpp"
#include "bindings/prepared.hpp"
#include "bindings/proofs.hpp"

using namespace bogglekit;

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
           [](Solver* self, const nb::bytes& lines, nb::handle py_deadline) {
             const std::string_view text = view(lines);
             Deadline deadline = deadline_from(py_deadline);
             const nb::gil_scoped_release no_gil;
             WorkCounter work(deadline);
             new (self) Solver(text, work);
           })
      .def("words", [](const Solver& self) { return self.trie().words(); })
      .def("letters", [](const Solver& self) { return to_str(self.trie().alphabet().letters()); })
      .def_prop_ro("longest", [](const Solver& self) { return self.trie().max_letters(); });

  nb::class_<Points>(module, "Points")
      .def("__init__",
           [](Points* self, const nb::bytes& by_length) {
             new (self) Points{from_bytes<i64>(by_length), {}};
           })
      .def("add_letters", [](Points& self, const Solver& solver, const std::vector<i64>& by_letter,
                             size_t min_letters) {
        require(self.by_length.size() > solver.trie().max_letters(), "by_length");
        require(by_letter.size() == solver.trie().alphabet().size(), "by_letter");
        self.add_letters(solver.trie(), by_letter, min_letters);
      });

  nb::class_<Prepared>(module, "Prepared")
      .def(nb::init<const Solver&, const Points&, const nb::dict&, const std::vector<std::string>&,
                    bool, size_t, const std::string&, size_t>(),
           nb::keep_alive<1, 2>(), nb::keep_alive<1, 3>())
      .def("score", &Prepared::score)
      .def("score_tiles", &Prepared::score_tiles)
      .def("words", &Prepared::words);

  nb::class_<proof::Prover>(module, "Prover");

  nb::class_<Job>(module, "Job")
      .def(nb::init<const Solver&, const std::vector<std::string>&, nb::bytes, u32, u32, bool,
                    const std::string&, size_t, nb::object, size_t>(),
           nb::keep_alive<1, 2>())
      .def("score", &Job::score)
      .def("solve", &Job::solve)
      .def("set_specials", &Job::set_specials)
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
