// The prover, as methods of a job. They check all that it takes on trust.
#pragma once

#include "bindings/job.hpp"
#include "proof/prover.hpp"

namespace bogglekit {

struct Proofs {
  static proof::Prover* prover(Job& job, const nb::bytes& buckets, const nb::bytes& digits,
                               const std::vector<u16>& values, const nb::bytes& by_length,
                               const std::vector<u32>& neighbours,
                               const std::vector<std::vector<u32>>& symmetries) {
    proof::Tiling tiling{from_bytes<u8>(buckets), from_bytes<u8>(digits), from_bytes<u8>(by_length),
                         static_cast<u32>(neighbours.size()), places(job, neighbours, ~u32{0})};
    tiling.values.resize(job.setup_.solver.trie().max_letters() + 1);
    require(buckets.size() == job.tiles_->count && digits.size() == job.tiles_->count &&
                job.tiles_->count <= 256,
            "tiles");
    for (const u8 bucket : tiling.buckets) require(bucket < proof::kMaxBuckets, "buckets");
    for (const u8 digit : tiling.digits) require(digit > 0 && digit < proof::kDigits, "digits");
    for (const u8 value : tiling.values) require(value < proof::kValues, "value_by_length");
    require(values.size() <= proof::kValues, "values");
    proof::Values table{};
    std::copy(values.begin(), values.end(), table.begin());
    std::vector<proof::Places> orders;
    for (const std::vector<u32>& order : symmetries)
      orders.push_back(places(job, order, job.boards_.cells()));
    return job.run([&](const SearchOptions& options) {
      WorkCounter work(options.deadline);
      return new proof::Prover(job.setup_.solver, job.tiles_->tiles, std::move(tiling), table,
                               std::move(orders), work);
    });
  }

  static nb::object prove(const Job& job, const proof::Prover& prover,
                          const std::vector<u32>& buckets, i64 threshold, u32 units, u32 merge_from,
                          size_t most) {
    check(job, prover, merge_from);
    const proof::Places by_cell = places(job, buckets, ~u32{0});
    proof::Found found;
    try {
      found = job.run([&](const SearchOptions& options) {
        return prover.search(by_cell, {threshold, units, merge_from}, most, job.boards_,
                             job.setup_.points, options);
      });
    } catch (const proof::TooMany&) {
      return nb::none();
    }
    return nb::make_tuple(to_bytes(found.scores), to_bytes(found.cells));
  }

  static std::vector<u32> bounds(Job& job, const proof::Prover& prover,
                                 const std::vector<u32>& buckets, const nb::bytes& board,
                                 u32 merge_from) {
    check(job, prover, merge_from);
    const std::vector<u8> tiles = from_bytes<u8>(board);
    require(tiles.size() == job.boards_.cells(), "board");
    for (const u8 tile : tiles) require(tile < job.tiles_->count, "board");
    const proof::Places by_cell = places(job, buckets, ~u32{0});
    return job.run([&](const SearchOptions& options) {
      WorkCounter work(options.deadline);
      return prover.bounds(by_cell, tiles.data(), merge_from, work);
    });
  }

 private:
  // One number for each cell, each below a limit.
  static proof::Places places(const Job& job, const std::vector<u32>& numbers, size_t limit) {
    require(numbers.size() == job.boards_.cells() && numbers.size() <= proof::kMaxPlaces, "places");
    proof::Places places{};
    for (size_t at = 0; at < numbers.size(); ++at)
      require((places[at] = numbers[at]) < limit, "places");
    return places;
  }

  static void check(const Job& job, const proof::Prover& prover, u32 merge_from) {
    require(&prover.solver() == &job.setup_.solver && prover.tiling().places == job.boards_.cells(),
            "prover");
    require(prover.tiling().buckets.size() == job.tiles_->count, "tiles");
    require(merge_from <= proof::kLargestWalk + 1, "merge_from");
  }
};

}  // namespace bogglekit
