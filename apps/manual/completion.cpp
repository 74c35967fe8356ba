#include "life/formats/built_in.hpp"
#include "manual/pages.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace damier::manual {
namespace {

/// The words that a value can be, with FILE for the names of files.
std::string choices_for(std::string value) {
    if (value == "FILE") return value;
    if (value == "SOURCE") {
        value = "FILE";
        for (const life::BuiltIn& pattern : life::built_in_patterns())
            value.append(" ").append(pattern.name);
        return value;
    }
    if (value.find('|') == std::string::npos) return {};
    std::ranges::replace(value, '|', ' ');
    return value;
}

struct Tables {
    std::string options;
    std::string choices;

    void add(const std::string& path, const cli::Outline& command) {
        std::string names;
        std::string operands;
        for (const auto& option : command.options) {
            if (option.names.empty()) operands += choices_for(option.value);
            for (const std::string& name : option.names) {
                names += name + ' ';
                if (!option.value.empty())
                    choices += row(fmt::format("{} {}", path, name), choices_for(option.value));
            }
        }
        for (const cli::Outline& subcommand : command.commands) {
            operands += subcommand.name + ' ';
            add(path + ' ' + subcommand.name, subcommand);
        }
        options += row(path, names);
        choices += row(path, operands);
    }

    static std::string row(std::string_view key, std::string_view words) {
        return fmt::format("    ['{}']='{}'\n", key, words);
    }
};

} // namespace

std::string completion_tables(const cli::Outline& program) {
    Tables tables;
    tables.add(program.name, program);
    return fmt::format("declare -gA _damier_options=(\n{})\ndeclare -gA _damier_choices=(\n{})\n",
                       tables.options, tables.choices);
}

} // namespace damier::manual
