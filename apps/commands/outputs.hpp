#pragma once

#include <damier/error.hpp>

#include <functional>
#include <iostream>
#include <set>

namespace damier::cli {

/// Reports failed writes and goes on, so that one bad file costs neither the run nor the others.
class Outputs {
public:
    void attempt(const std::function<void()>& write) {
        try {
            write();
        } catch (const Error& error) {
            if (failures_.insert(error.what()).second) std::cerr << error.what() << '\n';
        }
    }
    [[nodiscard]] bool any_failed() const { return !failures_.empty(); }

private:
    std::set<std::string> failures_;
};

} // namespace damier::cli
