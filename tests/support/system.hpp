#pragma once

#include "core/platform/disk.hpp"

#include <damier/error.hpp>

#include <gmock/gmock.h>

#include <filesystem>
#include <string>
#include <vector>

namespace damier::test {

namespace fs = std::filesystem;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

/// A folder that is removed afterwards.
class TempDir {
public:
    TempDir();
    TempDir(const TempDir&) = delete;
    TempDir& operator=(const TempDir&) = delete;
    ~TempDir();

    [[nodiscard]] std::string path(std::string_view name = "") const { return root_ / name; }
    /// Returns the file's path.
    std::string write(std::string_view name, std::string_view contents) const;

private:
    fs::path root_;
};

std::string contents_of(const fs::path& path);
/// A file under tests/fixtures.
std::string fixture(std::string_view name);
/// The folder of real files that DAMIER_CORPUS names, or an empty path.
fs::path corpus();
/// The rows of a tab-separated file, without its heading.
std::vector<std::vector<std::string>> read_table(const fs::path& path);

struct Outcome {
    int status;
    std::string out;
    std::string err;
};

/// Runs a shell script in `folder`, where `damier` is the program under test and the XDG
/// folders are inside `folder`. Messages are in English, whatever the user's language.
Outcome shell(const TempDir& folder, const std::string& script, std::string_view input = "");

/// The same shell command or script, but with `damier` under a French locale.
std::string in_french(const std::string& script);

/// The message of the Error that `action` throws.
template <class Action> std::string error_of(Action action) {
    try {
        action();
    } catch (const Error& error) {
        return error.what();
    }
    return "(no error)";
}

} // namespace damier::test
