#include "commands/grammar.hpp"
#include "core/text.hpp"
#include "support/system.hpp"

#include <regex>

namespace damier::test {
namespace {

struct Example {
    std::string command;
    std::string output{};
};

/// The lines of code that start with `$ ` or `./dev run`, each with what is shown below it.
std::vector<Example> examples_in(const std::string& page) {
    std::vector<Example> examples;
    bool follows = false;
    for (const std::string_view line : split(page, '\n')) {
        if (line.starts_with("$ ")) {
            examples.push_back({std::string(line.substr(2))});
            follows = true;
        } else if (line.starts_with("./dev run ")) {
            examples.push_back({"damier" + std::string(line.substr(9))});
        } else if (follows = follows && !line.starts_with("```"); follows) {
            examples.back().output.append(line).append("\n");
        }
    }
    return examples;
}

/// Without what depends on the machine's speed.
std::string steady(const std::string& output) {
    static const std::regex timing(R"("engine":.*|(Engine|Moteur) .*)");
    return std::regex_replace(output, timing, "");
}

TEST(Manual, ItsExamplesRunAndPrintWhatItShows) {
    const fs::path root = DAMIER_SOURCE_DIR;
    std::vector<fs::path> pages(fs::directory_iterator(root / "docs"), {});
    pages.push_back(root / "README.md");
    int count = 0;
    for (const fs::path& page : pages) {
        if (page.extension() != ".md") continue;
        const TempDir folder;
        folder.write("FILE", "3o!");
        fs::copy(root / "grids", folder.path());
        for (auto [command, output] : examples_in(contents_of(page))) {
            if (command.find("--window") != std::string::npos) {
                if (!fs::exists(DAMIER_PROGRAM "-window")) continue;
                command.insert(0, "'" DAMIER_SOURCE_DIR "/tests/paints_a_window.sh' ");
            }
            if (page.stem().extension() == ".fr") command = in_french(command);
            const Outcome outcome = shell(folder, "set -o pipefail; " + command);
            EXPECT_EQ(outcome.status, 0) << page << ": " << command << '\n' << outcome.err;
            if (!output.empty()) {
                EXPECT_EQ(steady(outcome.out), steady(output)) << command;
            }
            ++count;
        }
    }
    EXPECT_GT(count, 15);
}

void expect_examples_parse(const cli::Outline& command, int& count) {
    for (const std::string_view line : split(command.examples, '\n')) {
        const std::size_t start = line.find("damier ");
        if (start == std::string_view::npos) continue;
        const auto views = split_words(line.substr(start));
        std::vector<std::string> words(views.begin(), views.end());
        std::vector<char*> arguments(words.size());
        std::ranges::transform(words, arguments.begin(),
                               [](std::string& word) { return word.data(); });
        EXPECT_TRUE(cli::parse_arguments(static_cast<int>(words.size()), arguments.data(), {}))
            << line;
        ++count;
    }
    for (const cli::Outline& subcommand : command.commands)
        expect_examples_parse(subcommand, count);
}

TEST(Manual, TheExamplesInHelpAreCommands) {
    int count = 0;
    expect_examples_parse(cli::outline(), count);
    EXPECT_GT(count, 20);
}

} // namespace
} // namespace damier::test
