#pragma once

#include <string>
#include <vector>

namespace damier::cli {

/// What --help says of a command, for making the man pages and the completion.
struct Outline {
    struct Option {
        std::vector<std::string> names; ///< With their dashes; none for an operand.
        std::string value;              ///< Such as `FILE` or `once|cascade`; empty for a flag.
        std::string summary;
        bool required;
    };

    std::string name;
    std::string summary;
    std::string examples; ///< A heading, and then a line each.
    std::vector<Option> options{};
    std::vector<Outline> commands{};
};

} // namespace damier::cli
