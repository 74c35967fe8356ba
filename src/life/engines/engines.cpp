#include "life/engines/engines.hpp"

#include "core/translate.hpp"
#include "life/engines/cuda/cuda_engine.hpp"
#include "life/engines/dense/dense_engine.hpp"
#include "life/engines/hash/hash_engine.hpp"
#include "life/engines/scheduler/scheduler.hpp"
#include "life/engines/sparse/sparse_engine.hpp"

#include <damier/error.hpp>

namespace damier {

std::string_view to_string(EngineKind engine) {
    const auto entry = std::ranges::find(life::engines(), engine, &life::EngineEntry::kind);
    return entry != life::engines().end() ? entry->name : "unknown";
}

namespace life {
namespace {

std::string no_objection(const World&) { return {}; }

std::unique_ptr<Engine> make_automatic_engine(const Setup& setup, const Pattern& cells) {
    return make_scheduler(setup, cells, engines(), real_clock());
}

} // namespace

std::span<const EngineEntry> engines() {
    static constexpr auto table = std::to_array<EngineEntry>({
        {EngineKind::automatic, "auto", no_objection, make_automatic_engine},
        {EngineKind::dense, "dense", dense_objection, make_dense_engine, dense_cost},
        {EngineKind::sparse, "sparse", no_objection, make_sparse_engine, sparse_cost},
        {EngineKind::hash, "hash", hash_objection, make_hash_engine, hash_cost},
        // This one has no estimate, since it is chosen only on the advice of `hash`.
        {EngineKind::stream, "stream", stream_objection, make_stream_engine},
        // This one has no estimate until it has been tested and timed on a card.
        {EngineKind::cuda, "cuda", cuda_objection, make_cuda_engine},
    });
    return table;
}

const EngineEntry& engine_entry(EngineKind kind) {
    const auto entry = std::ranges::find(engines(), kind, &EngineEntry::kind);
    if (entry == engines().end()) throw Error(tr("there is no such engine"));
    return *entry;
}

std::unique_ptr<Engine> make_engine(EngineKind kind, const Setup& setup, const Pattern& cells) {
    const EngineEntry& entry = engine_entry(kind);
    if (const std::string objection = entry.objection(setup.world); !objection.empty())
        throw Error(Error::Kind::unsupported, tr("{}; use auto", objection));
    return entry.make(setup, cells);
}

} // namespace life
} // namespace damier
