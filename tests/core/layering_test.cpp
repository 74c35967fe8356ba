// Includes point one way; docs/architecture.md draws the graph.

#include "core/text.hpp"
#include "support/system.hpp"

#include <map>
#include <set>

namespace damier::test {
namespace {

/// Each layer, and those directly below it.
const std::map<std::string, std::vector<std::string>> layers{
    {"core", {}},
    {"life/rules", {"core"}},
    {"life/model", {"life/rules"}},
    {"life/compiler", {"life/model"}},
    {"life/engines", {"life/compiler"}},
    {"life/formats", {"life/model"}},
    {"life", {"life/engines", "life/objects"}},
    {"life/objects", {"life/model"}},
    {"life/analysis", {"life"}},
    {"life/building", {"life/analysis"}},
    {"life/census", {"life/analysis"}},
    {"life/picture", {"life/analysis", "life/formats"}},
    {"life/search", {"life/building", "life/formats"}},
    {"boum/rules", {"core"}},
    {"boum", {"boum/rules"}},
    {"boum/solver", {"boum"}},
    {"play", {"life/census", "life/picture", "life/search", "boum/solver"}},
    {"host", {"play"}},
    {"web", {"play"}},
    {"terminal", {"host"}},
    {"plain", {"host"}},
    {"figures", {"play"}},
    {"commands", {"plain", "figures"}},
    {"damier", {"commands", "terminal"}},
    {"window", {"commands"}},
    {"cluster", {"commands"}},
    {"manual", {"commands"}},
};

/// The layer that each public header belongs to.
const std::map<std::string, std::string> public_headers{{"big_int", "core"},
                                                        {"error", "core"},
                                                        {"geometry", "core"},
                                                        {"cell", "life/model"},
                                                        {"grid", "life/model"},
                                                        {"world", "life/rules"},
                                                        {"pattern", "life/model"},
                                                        {"game_options", "life/model"},
                                                        {"pattern_files", "life/formats"},
                                                        {"game", "life"},
                                                        {"objects", "life/objects"},
                                                        {"census", "life/census"},
                                                        {"analysis", "life/analysis"},
                                                        {"search", "life/search"},
                                                        {"boum", "boum/rules"},
                                                        {"boum_game", "boum"},
                                                        {"picture", "life/picture"},
                                                        {"transforms", "life/building"},
                                                        {"building", "life/building"},
                                                        {"matching", "life/building"},
                                                        {"damier", "play"}};

std::string layer_of(fs::path include) {
    if (include.parent_path() == "damier" && include.extension() == ".hpp")
        return public_headers.at(include.stem());
    while (!include.empty() && !layers.contains(include)) include = include.parent_path();
    return include;
}

bool may_include(const std::string& from, const std::string& to) {
    return from == to || std::ranges::any_of(layers.at(from), [&](const std::string& below) {
               return may_include(below, to);
           });
}

struct Include {
    fs::path file; ///< From its top folder.
    fs::path header;
    bool is_quoted;
};

std::vector<Include> includes_under(const std::string& top) {
    std::vector<Include> includes;
    const fs::path root = fs::path(DAMIER_SOURCE_DIR) / top;
    for (const auto& entry : fs::recursive_directory_iterator(root)) {
        if (!entry.path().native().ends_with("pp") && entry.path().extension() != ".cu") continue;
        const std::string contents = contents_of(entry);
        for (const std::string_view line : split(contents, '\n')) {
            if (!line.starts_with("#include ")) continue;
            includes.push_back({entry.path().lexically_relative(root),
                                line.substr(10, line.find_first_of("\">", 10) - 10),
                                line[9] == '"'});
        }
    }
    return includes;
}

TEST(Layering, IncludesPointOneWay) {
    int checked = 0;
    for (const std::string top : {"include", "src", "apps"}) {
        for (const auto& [file, include, is_quoted] : includes_under(top)) {
            if (top == "include") {
                EXPECT_TRUE(include.parent_path() == "damier" || !include.has_extension())
                    << file << " exposes " << include;
            }
            const bool ours =
                include.extension() == ".hpp" && (is_quoted || include.parent_path() == "damier");
            if (!ours) continue;
            EXPECT_TRUE(may_include(layer_of(file), layer_of(include)))
                << file << " includes " << include;
            ++checked;
        }
    }
    EXPECT_GT(checked, 100);
    EXPECT_FALSE(may_include("life", "boum"));
    EXPECT_FALSE(may_include("window", "terminal"));
}

TEST(Layering, OnlyTheRulesFolderKnowsTheFamilies) {
    std::set<fs::path> folders;
    const fs::path root = fs::path(DAMIER_SOURCE_DIR) / "src";
    for (const auto& entry : fs::recursive_directory_iterator(root)) {
        if (entry.is_regular_file() && contents_of(entry).find("Rule::Family") != std::string::npos)
            folders.insert(entry.path().parent_path().lexically_relative(root));
    }
    EXPECT_THAT(folders, testing::ElementsAre("life/rules"));
}

TEST(Layering, OnlyThePlatformCallsLinuxAndPlayUsesNoneOfIt) {
    const std::set<fs::path> of_linux{"csignal", "fcntl.h", "poll.h", "sched.h", "unistd.h"};
    const std::set<fs::path> of_a_host{"chrono", "ctime",  "filesystem", "fstream",        "future",
                                       "mutex",  "random", "thread",     "core/random.hpp"};
    int linux_headers = 0;
    for (const auto& [file, include, is_quoted] : includes_under("src")) {
        if (of_linux.contains(include) || include.parent_path() == "sys") {
            EXPECT_THAT(file.native(), StartsWith("core/platform/"))
                << file << " includes " << include;
            ++linux_headers;
        }
        if (layer_of(file) != "play") continue;
        EXPECT_FALSE(of_a_host.contains(include) || include.native().starts_with("core/platform/"))
            << file << " includes " << include;
    }
    EXPECT_GT(linux_headers, 5);
}

} // namespace
} // namespace damier::test
