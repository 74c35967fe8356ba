#include "commands/usage.hpp"

#include "core/translate.hpp"

namespace damier::cli {

std::string explain(const std::exception& failure) {
    const auto* error = dynamic_cast<const Error*>(&failure);
    switch (error != nullptr ? error->kind() : Error::Kind::invalid) {
    case Error::Kind::unknown_name: return tr("{}; see damier life patterns", failure.what());
    case Error::Kind::already_exists:
        return tr("{}; continue it with --load, or choose another name", failure.what());
    case Error::Kind::lossy: return tr("{}; add --lossy to go on all the same", failure.what());
    default: return failure.what();
    }
}

} // namespace damier::cli
