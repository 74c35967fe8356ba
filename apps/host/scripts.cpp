#include "host/scripts.hpp"

#include "core/platform/child_process.hpp"
#include "core/platform/disk.hpp"
#include "core/platform/installation.hpp"
#include "core/platform/user_folders.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"

#include <fstream>

namespace damier::host {
namespace {

namespace fs = std::filesystem;

bool is_python(const fs::path& path) { return path.extension() == ".py"; }

/// Hidden files, an editor's backups and Python's private modules are no scripts.
bool is_script(const fs::path& path) {
    const std::string name = path.filename();
    if (name.starts_with('.') || name.starts_with('_') || name.ends_with('~')) return false;
    std::error_code error;
    return is_python(path) ||
           (fs::status(path, error).permissions() & fs::perms::owner_exec) != fs::perms::none;
}

/// The comment on a script's first line, or on the line after its `#!`.
std::string summary_of(const fs::path& path) {
    std::string start(1024, '\0');
    std::ifstream(path).read(start.data(), std::ssize(start));
    std::string_view rest = start.c_str();
    if (rest.starts_with("#!")) take_line(rest);
    return rest.starts_with("# ") ? printable(trim(first_line(rest).substr(2))) : "";
}

std::string python_program() {
    const char* chosen = std::getenv("DAMIER_PYTHON");
    if (chosen == nullptr || *chosen == '\0') return "python3";
    // A relative path counts from where damier started, and the script starts elsewhere.
    return fs::path(chosen).has_parent_path() ? fs::absolute(chosen).native() : chosen;
}

class DesktopScripts final : public play::ScriptHost {
public:
    [[nodiscard]] std::string players_folder() const override { return data_folder() / "scripts"; }

    [[nodiscard]] std::vector<play::Script> list() const override {
        const std::string shipped = share_folder() / "damier/scripts";
        std::vector<play::Script> scripts;
        for (const std::string& folder : {players_folder(), shipped}) {
            std::vector<std::string> paths = disk().list(folder);
            std::ranges::sort(paths);
            for (const std::string& path : paths) {
                if (!is_script(path)) continue;
                const std::string summary = summary_of(path);
                scripts.push_back({path, folder == shipped ? tr_marked(summary.c_str()) : summary});
            }
        }
        return scripts;
    }

    [[nodiscard]] ProgramOutcome run(const play::Script& script,
                                     const std::vector<std::string>& arguments,
                                     std::string_view input, std::uint64_t most_output,
                                     const std::function<bool()>& carry_on) const override {
        const fs::path path = fs::absolute(script.path);
        std::vector<std::string> words{path};
        if (is_python(path)) words.insert(words.begin(), python_program());
        std::ranges::transform(arguments, std::back_inserter(words), typed_path);
        // A stray entry in PATH or PYTHONPATH means the working folder, which is often a pattern's.
        // So the script starts in its own, where no file that came with a pattern can be run by
        // mistake.
        return run_program({words, path.parent_path(), input, most_output}, carry_on);
    }
};

} // namespace

const play::ScriptHost& desktop_scripts() {
    static const DesktopScripts scripts;
    return scripts;
}

} // namespace damier::host
