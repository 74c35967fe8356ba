#include "commands/parser_wording.hpp"

#include "core/text.hpp"

#include <fmt/ranges.h>

#include <algorithm>

namespace damier::cli {
namespace {

class HelpFormatter : public CLI::Formatter {
public:
    HelpFormatter() {
        label("Positionals", tr("Arguments"));
        label("Options", tr("Options"));
        label("REQUIRED", tr("REQUIRED"));
        label("SUBCOMMAND", tr("SUBCOMMAND"));
        label("FILE", tr("FILE"));
        label("RULE", tr("RULE"));
        label("WxH", tr("WxH"));
        label("MB", tr("MB"));
        label("MILLISECONDS", tr("MILLISECONDS"));
    }

    std::string make_usage(const CLI::App* app, std::string name) const override {
        const std::string english = Formatter::make_usage(app, std::move(name));
        return labelled(tr("Usage"), english.substr(english.find(' ') + 1));
    }

    [[nodiscard]] std::string make_group(std::string group, bool is_positional,
                                         std::vector<const CLI::Option*> options) const override {
        std::string text = heading(get_label(group));
        for (const CLI::Option* option : options) {
            text += row(make_option_name(option, is_positional) + make_option_opts(option),
                        option->get_description());
        }
        return text;
    }

    std::string make_subcommands(const CLI::App* app, CLI::AppFormatMode) const override {
        std::string rows;
        for (const CLI::App* command : app->get_subcommands({}))
            rows += row(command->get_display_name(true), command->get_description());
        return rows.empty() ? rows : heading(tr("Subcommands")) + rows;
    }

    std::string make_option_name(const CLI::Option* option, bool is_positional) const override {
        return get_label(Formatter::make_option_name(option, is_positional));
    }

private:
    static std::string heading(const std::string& title) { return '\n' + tr("{}:", title) + '\n'; }

    /// CLI11 would pad by bytes, and an accented letter has two.
    [[nodiscard]] std::string row(const std::string& name, const std::string& summary) const {
        const std::size_t width = get_column_width() - 2;
        if (name.size() < width) return fmt::format("  {:<{}}{}\n", name, width, summary);
        return fmt::format("  {}\n  {:<{}}{}\n", name, "", width, summary);
    }
};

const CLI::App* innermost_command(const CLI::App* app) {
    const auto given = app->get_subcommands();
    return given.empty() ? app : innermost_command(given.front());
}

std::string choice_of_subcommand(const CLI::App& command) {
    std::vector<std::string> names;
    for (const CLI::App* subcommand : command.get_subcommands({}))
        names.push_back(subcommand->get_name());
    return tr("name a subcommand: {}", list_of_choices(names));
}

/// CLI11 tells which option is at fault only in its message, where that is the first with a dash.
std::string option_named_in(std::string_view message) {
    message.remove_prefix(std::min(message.find('-'), message.size()));
    return std::string(message.substr(0, message.find_first_of(": ")));
}

} // namespace

void translate_help(CLI::App& app) {
    app.formatter(std::make_shared<HelpFormatter>());
    app.set_help_flag("-h,--help", tr("Print this help"));
}

std::string describe_mistake(const CLI::App& app, const CLI::ParseError& error) {
    const CLI::App& command = *innermost_command(&app);
    const auto is = [&](CLI::ExitCodes kind) {
        return error.get_exit_code() == static_cast<int>(kind);
    };
    if (is(CLI::ExitCodes::ExtrasError))
        return tr("unexpected {}", quote(fmt::format("{}", fmt::join(app.remaining(true), " "))));
    if (is(CLI::ExitCodes::RequiredError)) {
        const auto missing = command.get_options(
            [](const CLI::Option* option) { return option->get_required() && option->empty(); });
        if (missing.empty()) return choice_of_subcommand(command);
        return tr("{} is required",
                  command.get_formatter()->get_label(missing.front()->get_name()));
    }
    const std::string name = option_named_in(error.what());
    const CLI::Option* option = command.get_option_no_throw(name);
    if (option == nullptr) return error.what();
    if (option->get_expected_max() == 0) return tr("{} takes no value", name);
    return option->count() > 1 ? tr("{} is given more than once", name)
                               : tr("{} needs a value", name);
}

} // namespace damier::cli
