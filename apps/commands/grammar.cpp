#include "commands/grammar.hpp"

#include "commands/grammar_parts.hpp"
#include "commands/parser_wording.hpp"

namespace damier::cli {
namespace {

/// The checker is a program of its own, which reads the rest of the command line, --help included.
void add_check(CLI::App& app, Command& chosen, const Process& process) {
    app.add_subcommand("check", tr("Check and mark students' programs"))
        ->prefix_command()
        ->callback([&chosen, process] {
            chosen = [process]() -> ExitStatus {
                Process checker = process;
                ++checker.arguments;
                checker.hand_over("damier-check", tr("The checker needs Python 3."));
            };
        })
        ->set_help_flag();
}

std::unique_ptr<CLI::App> make_app(Command& chosen, const Process& process,
                                   GrammarScope scope = GrammarScope::whole) {
    auto app =
        std::make_unique<CLI::App>(tr("Two grid games: Life, and 2048 with bombs."), "damier");
    translate_help(*app);
    app->set_version_flag("--version", "damier " DAMIER_VERSION, tr("Print the version"));
    app->require_subcommand(0, 1);
    add_life(*app, chosen, process, scope);
    if (scope != GrammarScope::only_searches) add_boum(*app, chosen, process);
    add_check(*app, chosen, process);
    app->footer(examples({"damier life run gosper-gun --gens 1000", "damier boum play"}));
    return app;
}

Outline outline_of(const CLI::App& command) {
    Outline outline{command.get_name(), command.get_description(), command.get_footer()};
    for (const CLI::Option* option : command.get_options()) {
        Outline::Option& entry = outline.options.emplace_back(Outline::Option{
            {}, option->get_type_name(), option->get_description(), option->get_required()});
        for (const std::string& name : option->get_snames()) entry.names.push_back('-' + name);
        for (const std::string& name : option->get_lnames()) entry.names.push_back("--" + name);
        if (entry.names.empty()) entry.value = option->get_name();
    }
    for (const CLI::App* subcommand : command.get_subcommands({}))
        outline.commands.push_back(outline_of(*subcommand));
    return outline;
}

} // namespace

Command parse_arguments(int argc, char** argv, const Process& process) {
    Command chosen;
    const std::vector<std::string_view> words(argv, argv + argc);
    const bool starts_search = words.size() > 2 && words[1] == "life" && words[2] == "search";
    const auto app =
        make_app(chosen, process,
                 starts_search                             ? GrammarScope::only_searches
                 : std::ranges::count(words, "search") > 0 ? GrammarScope::whole
                                                           : GrammarScope::without_searches);
    try {
        app->parse(argc, argv);
    } catch (const CLI::Success& request) {
        app->exit(request);
        return [] { return done; };
    } catch (const CLI::ParseError& error) {
        throw UsageError(describe_mistake(*app, error));
    }
    return chosen;
}

std::string general_help() {
    Command unused;
    return make_app(unused, {})->help();
}

Outline outline() {
    Command unused;
    return outline_of(*make_app(unused, {}));
}

} // namespace damier::cli
