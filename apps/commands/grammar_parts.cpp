#include "commands/grammar_parts.hpp"

#include <fmt/ranges.h>

namespace damier::cli {

CLI::Option* add_value(CLI::App& command, const char* name, const std::string& kind,
                       std::optional<std::string>& value, const std::string& help) {
    return command
        .add_option_function<std::string>(
            name, [&value](const std::string& text) { value = text; }, help)
        ->type_name(kind);
}

std::string examples(const std::vector<std::string_view>& commands) {
    return fmt::format("{}\n  {}", commands.size() == 1 ? tr("Example:") : tr("Examples:"),
                       fmt::join(commands, "\n  "));
}

CLI::Option* add_rule_folders(CLI::App& command, WorldFlags& flags) {
    return command
        .add_option("--rules", flags.rule_folders, tr("Look in this folder for rule files"))
        ->type_name("DIR")
        ->allow_extra_args(false);
}

CLI::Option* add_from(CLI::App& command, WorldFlags& flags) {
    return add_value(
        command, "--from", "FORMAT", flags.from,
        tr("The SOURCE's format, such as csv, grid or coordinates, if it is in doubt"));
}

CLI::Option* add_lossy(CLI::App& command, WorldFlags& flags) {
    return command.add_flag("--lossy", flags.lossy,
                            tr("Go on even if cells, states or the rule are lost"));
}

void add_front_end(CLI::App& command, FrontEndFlags& flags, const Process& process) {
    flags.process = process;
    command.add_flag("--plain", flags.plain,
                     tr("As a dialogue in plain text, which is the default off a terminal"));
    command.add_flag("--window", flags.window, tr("In a window"));
}

std::array<CLI::Option*, 2> add_limits(CLI::App& command, WorldFlags& flags) {
    return {
        add_value(command, "--threads", "N", flags.threads, tr("At most this many (one a core)")),
        add_value(command, "--memory", "MB", flags.memory,
                  tr("At most this much (half the machine's)"))};
}

} // namespace damier::cli
