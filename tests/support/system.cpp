#include "support/system.hpp"

#include "core/platform/files.hpp"
#include "core/text.hpp"

#include <fmt/format.h>
#include <sys/wait.h>

#include <cstdlib>
#include <fstream>

namespace damier::test {

TempDir::TempDir() {
    std::string name = fs::temp_directory_path() / "damier-test-XXXXXX";
    if (::mkdtemp(name.data()) == nullptr) throw Error("cannot make a temporary folder");
    root_ = name;
}

TempDir::~TempDir() {
    std::error_code ignored;
    fs::remove_all(root_, ignored);
}

std::string TempDir::write(std::string_view name, std::string_view contents) const {
    std::ofstream(path(name), std::ios::binary) << contents;
    return path(name);
}

std::string contents_of(const fs::path& path) { return read_file(path, 1U << 30); }

std::string fixture(std::string_view name) {
    return fs::path(DAMIER_SOURCE_DIR) / "tests/fixtures" / name;
}

fs::path corpus() {
    const char* folder = std::getenv("DAMIER_CORPUS");
    return folder != nullptr ? folder : "";
}

std::vector<std::vector<std::string>> read_table(const fs::path& path) {
    const std::string contents = contents_of(path);
    std::string_view text = contents;
    std::vector<std::vector<std::string>> rows;
    for (take_line(text); !text.empty();) {
        const auto fields = split(take_line(text), '\t');
        rows.emplace_back(fields.begin(), fields.end());
    }
    return rows;
}

Outcome shell(const TempDir& folder, const std::string& script, std::string_view input) {
    const TempDir streams;
    const std::string command =
        fmt::format("cd '{0}' && LANGUAGE=en PATH='{1}':$PATH XDG_DATA_HOME='{0}data' "
                    "XDG_STATE_HOME='{0}state' XDG_CONFIG_HOME='{0}config' "
                    "bash '{2}' <'{3}' >'{4}' 2>'{5}'",
                    folder.path(), fs::path(DAMIER_PROGRAM).parent_path().native(),
                    streams.write("script", script), streams.write("in", input),
                    streams.path("out"), streams.path("err"));
    // NOLINTNEXTLINE(bugprone-command-processor): a shell is what these tests are about
    const int status = std::system(command.c_str());
    return {WEXITSTATUS(status), contents_of(streams.path("out")),
            contents_of(streams.path("err"))};
}

std::string in_french(const std::string& script) {
    return fmt::format(
        "damier() {{ env LOCPATH='{}' LC_ALL=fr_FR.UTF-8 LANGUAGE= damier \"$@\"; }}; {}",
        DAMIER_LOCALES, script);
}

} // namespace damier::test
