#include "manual/pages.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace damier::manual {
namespace {

using cli::Outline;

/// Escapes text for roff, so that what is copied from the page can be typed.
std::string escaped(std::string_view text) {
    std::string roff;
    for (const char c : text) {
        roff += c == '-'    ? "\\-"
                : c == '\\' ? "\\e"
                : c == '\'' ? "\\(aq"
                : c == '^'  ? "\\(ha"
                            : std::string(1, c);
    }
    return roff;
}

std::string usage_of(const Outline::Option& option) {
    const std::string names = escaped(fmt::format("{}", fmt::join(option.names, ", ")));
    return fmt::format(R"(\fB{}\fR{}\fI{}\fR)", names,
                       names.empty() || option.value.empty() ? "" : " ", escaped(option.value));
}

std::string synopsis(const Outline& game, const Outline& command) {
    std::string line = fmt::format(R"(\fBdamier {} {}\fR)", game.name, command.name);
    for (Outline::Option option : command.options) {
        if (!option.required && !option.names.empty()) continue;
        option.names.resize(std::min<std::size_t>(1, option.names.size()));
        line += option.required ? ' ' + usage_of(option) : " [" + usage_of(option) + ']';
    }
    return line + " [\\fIOPTIONS\\fR]\n.br\n";
}

std::string section(const Outline& command) {
    std::string roff = fmt::format(".SS {}\n{}.\n", command.name, escaped(command.summary));
    for (const Outline::Option& option : command.options) {
        if (std::ranges::count(option.names, "--help") == 0)
            roff += fmt::format(".TP\n{}\n\\&{}\n", usage_of(option), escaped(option.summary));
    }
    return roff + fmt::format(".PP\n.EX\n{}\n.EE\n", escaped(command.examples));
}

/// A command that has commands of its own gives way to them, named as in `search ship`.
std::vector<Outline> runnable_commands(const Outline& game) {
    std::vector<Outline> commands;
    for (const Outline& command : game.commands) {
        if (command.commands.empty()) commands.push_back(command);
        for (const Outline& inner : command.commands)
            commands.emplace_back(inner).name.insert(0, command.name + ' ');
    }
    return commands;
}

} // namespace

std::string man_page(const Outline& game) {
    std::string roff = fmt::format(
        ".TH damier-{0} 1 \"\" damier\n.ad l\n.nh\n.SH NAME\ndamier-{0} \\- {1}\n.SH SYNOPSIS\n",
        game.name, escaped(game.summary));
    const std::vector commands = runnable_commands(game);
    for (const Outline& command : commands) roff += synopsis(game, command);
    roff += ".SH COMMANDS\nDefaults are in parentheses.\n";
    for (const Outline& command : commands) roff += section(command);
    return roff + ".SH SEE ALSO\n.BR damier (1)\n";
}

} // namespace damier::manual
