#pragma once

#include "commands/grammar.hpp"
#include "commands/life/commands.hpp"
#include "core/translate.hpp"

#include <CLI/CLI.hpp>

// What the grammars of Life, the search and Boum share.

namespace damier::cli {

/// Declaring an option takes a part of every start, and the searches have a quarter of them all.
enum class GrammarScope { whole, only_searches, without_searches };

void add_life(CLI::App& app, Command& chosen, const Process& process, GrammarScope scope);
void add_life_search(CLI::App& life, Command& chosen, GrammarScope scope);
void add_boum(CLI::App& app, Command& chosen, const Process& process);

/// Adds a subcommand, and sets `chosen` when it is the one given.
template <class Flags>
std::pair<CLI::App&, Flags&> add_command(CLI::App& parent, const char* name,
                                         const std::string& summary,
                                         ExitStatus (*run)(const Flags&), Command& chosen) {
    const auto flags = std::make_shared<Flags>();
    CLI::App* command = parent.add_subcommand(name, summary);
    command->callback([&chosen, flags, run] { chosen = [flags, run] { return run(*flags); }; });
    return {*command, *flags};
}

CLI::Option* add_value(CLI::App& command, const char* name, const std::string& kind,
                       std::optional<std::string>& value, const std::string& help);
CLI::Option* add_rule_folders(CLI::App& command, WorldFlags& flags);
CLI::Option* add_from(CLI::App& command, WorldFlags& flags);
CLI::Option* add_lossy(CLI::App& command, WorldFlags& flags);
/// Adds --threads and --memory.
std::array<CLI::Option*, 2> add_limits(CLI::App& command, WorldFlags& flags);
void add_front_end(CLI::App& command, FrontEndFlags& flags, const Process& process);

/// The foot of a command's help.
std::string examples(const std::vector<std::string_view>& commands);

} // namespace damier::cli
