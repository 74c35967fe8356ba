#include "life/rules/search.hpp"

#include "core/text.hpp"
#include "core/unicode.hpp"
#include "life/rules/formula.hpp"
#include "life/rules/names.hpp"

#include <algorithm>
#include <filesystem>

namespace damier::life {
namespace {

constexpr std::uint64_t largest_rule_file = 64 << 20;
constexpr std::array golly_rule_folders{"/usr/local/share/golly/Rules", "/usr/share/golly/Rules"};

struct BuiltInRule {
    std::string_view name;
    std::string_view text;
};

constexpr auto built_in_rules = std::to_array<BuiltInRule>({
#include "built_in_rules.inc"
});

/// Goes through the places in order, and keeps the files that it meets for their styles.
class RuleFinder {
public:
    RuleFinder(std::string_view name, const RuleSearch& search)
        : name_(replace_all(replace_all(std::string(name), "/", "_"), "\\", "_")), search_(search),
          own_folders_(search.folders) {
        try {
            own_folders_.push_back(search.storage->own_path(Storage::Folder::data, "rules"));
        } catch (const Error&) { // NOLINT(bugprone-empty-catch): no home, so no rules there
        }
    }

    /// Each of these stops at the first file that has a law, and says whether it met one.
    bool look_in_own_places() {
        is_carried_ = search_.carried && meet(search_.carried(name_));
        return is_carried_ || std::ranges::any_of(own_folders_, [&](const std::string& folder) {
                   return meet(file_in(folder));
               });
    }

    bool look_in_supplied_places() {
        for (const auto [name, text] : built_in_rules) {
            if (to_lower(name) != to_lower(name_)) continue;
            name_ = name;
            return meet(RuleFile(tr("the built-in rule {}", name_), text));
        }
        return std::ranges::any_of(golly_rule_folders,
                                   [&](const char* folder) { return meet(file_in(folder)); });
    }

    [[nodiscard]] SharedBody read() const {
        RuleBody body = files_.back().read_law(name_);
        body.file->is_carried = is_carried_;
        // Rules named Worm-1 and Worm-2 may keep their styles in Worm-shared.
        if (const std::size_t dash = name_.rfind('-'); dash != std::string::npos) {
            RuleFinder shared(name_.substr(0, dash) + "-shared", search_);
            if (!shared.look_in_own_places()) shared.look_in_supplied_places();
            shared.restyle(body);
        }
        restyle(body);
        return std::make_shared<const RuleBody>(std::move(body));
    }

    /// A file named like a formula can change its styles, but never its law.
    [[nodiscard]] SharedBody restyled(const SharedBody& formula) const {
        if (files_.empty()) return formula;
        RuleBody body = *formula;
        restyle(body);
        return std::make_shared<const RuleBody>(std::move(body));
    }

    [[nodiscard]] std::string places() const {
        std::vector<std::string> places;
        places.reserve(own_folders_.size() + 1 + golly_rule_folders.size());
        for (const std::string& folder : own_folders_) places.push_back(printable(folder));
        places.push_back(tr("the built-in rules"));
        places.insert(places.end(), golly_rule_folders.begin(), golly_rule_folders.end());
        return list_of_choices(places);
    }

    [[nodiscard]] bool has_met_a_file() const { return !files_.empty(); }
    [[nodiscard]] std::string file_name() const { return name_ + ".rule"; }

private:
    [[nodiscard]] std::optional<RuleFile> file_in(const std::string& folder) const {
        const std::string path = std::filesystem::path(folder) / file_name();
        if (printable(name_) != name_ || !search_.storage->status(path).is_file)
            return std::nullopt;
        return RuleFile(path, search_.storage->read(path, largest_rule_file).view());
    }

    bool meet(std::optional<RuleFile> file) {
        if (!file) return false;
        files_.push_back(std::move(*file));
        return files_.back().has_law();
    }

    void restyle(RuleBody& body) const {
        std::for_each(files_.rbegin(), files_.rend(),
                      [&](const RuleFile& file) { file.restyle(body.states); });
    }

    std::string name_;
    const RuleSearch& search_;
    std::vector<std::string> own_folders_;
    std::vector<RuleFile> files_;
    bool is_carried_ = false;
};

SharedBody find_body(std::string_view text, const RuleSearch& search) {
    RuleFinder finder(text, search);
    const bool has_own_file = finder.look_in_own_places();
    // Unlike a formula, a word such as Maze or Seeds may well be the name of someone's own table.
    const std::string lower = to_lower(text);
    if (has_own_file && !spelling_of(lower).empty() && lower != "life") return finder.read();
    try {
        if (const SharedBody formula = read_formula(text)) return finder.restyled(formula);
    } catch (const Error&) {
        // A file's name may start as a formula does.
        if (has_own_file || finder.look_in_supplied_places()) return finder.read();
        throw;
    }
    // If the file that was met has no law, read() reports that.
    if (has_own_file || finder.look_in_supplied_places() || finder.has_met_a_file())
        return finder.read();
    if (!search.storage->has_users_folders())
        throw Error(Error::Kind::unsupported,
                    tr("{} is not a rule that damier knows; open {} together with the pattern",
                       quote(text), quote(finder.file_name())));
    throw Error(Error::Kind::unsupported,
                tr("{} is not a rule that damier knows, and there is no {} with a table in {}; "
                   "see --rules",
                   quote(text), quote(finder.file_name()), finder.places()));
}

} // namespace

RuleSearch RuleSearch::beside(const std::string& path) const {
    RuleSearch search = *this;
    const std::string folder = std::filesystem::path(path).parent_path();
    search.folders.insert(search.folders.begin(), folder.empty() ? "." : folder);
    return search;
}

Rule find_rule(std::string_view text, const RuleSearch& search) {
    text = trim(text);
    if (text.empty()) throw Error(tr("the rule is empty; Conway's Life is B3/S23"));
    const std::filesystem::path path = text;
    if (path.extension() == ".table" || path.extension() == ".tree") {
        throw Error(Error::Kind::unsupported,
                    tr("{} is in Golly's old format; put its text in a .rule file, after the lines "
                       "@RULE and a name, and then @TABLE or @TREE",
                       quote(text)));
    }
    if (path.extension() == ".rule")
        return RuleBody::as_rule(find_body(path.stem().native(), search.beside(path)));
    return RuleBody::as_rule(find_body(text, search));
}

} // namespace damier::life
