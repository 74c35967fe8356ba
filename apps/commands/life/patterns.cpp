#include "commands/json.hpp"
#include "commands/life/commands.hpp"
#include "life/formats/built_in.hpp"
#include "life/model/world.hpp"
#include "play/wording.hpp"

#include <damier/pattern_files.hpp>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <iostream>

namespace damier::cli {

ExitStatus life_patterns(const ListFlags& flags) {
    Json list = Json::array();
    for (const auto& [name, text] : life::built_in_patterns()) {
        const Pattern pattern = parse_pattern(text);
        const auto& [title, author, comments] =
            flags.json ? pattern.description : play::translated(pattern.description);
        const std::string about = fmt::format("{}", fmt::join(comments, " "));
        if (flags.json) {
            list.push_back({{"name", name},
                            {"title", title},
                            {"author", author},
                            {"description", about},
                            {"rule", life::rule_string(pattern.world)},
                            {"population", json_integer(pattern.population())}});
        } else {
            std::cout << fmt::format("{:<16}{}{}\n", name, about,
                                     author.empty() ? "" : " (" + author + ")");
        }
    }
    if (flags.json) std::cout << Json{{"patterns", list}}.dump() << '\n';
    return done;
}

} // namespace damier::cli
