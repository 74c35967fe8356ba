#include "life/census/files.hpp"

#include "core/platform/atomic_file.hpp"
#include "core/platform/machine.hpp"
#include "core/source_text.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "life/census/counting.hpp"
#include "life/census/growth.hpp"
#include "life/rules/body.hpp"

#include <fmt/ranges.h>

namespace damier {
namespace life::census {
namespace {

constexpr std::string_view census_mark = "damier-census";

/// Returns nothing unless it counts a plain square, with one span for birth and one for survival.
std::optional<std::string> haul_rule_of(const Counting& counting, int range) {
    const int own = counting.weights[counting.weights.size() / 2];
    const auto others = std::ranges::count(counting.weights, 1) - own;
    if (own < 0 || own > 1 || others + 1 != std::ssize(counting.weights) || counting.alternates ||
        !counting.state_weights.empty() || counting.births.size() != 1 ||
        counting.survivals.size() != 1)
        return std::nullopt;
    const Counting::Span birth = counting.births.front();
    const Counting::Span survival = counting.survivals.front();
    return fmt::format("r{}b{}t{}s{}t{}", range, birth.least, birth.most, survival.least + 1 - own,
                       survival.most + 1 - own);
}

/// Catagolue's spelling, such as `b3s23`, `g4b2s345` or `r5b34t45s34t58`, where damier knows one.
std::string haul_rule(const Rule& rule) {
    const std::string& name = rule.to_string();
    const std::string states = rule.states() > 2 ? fmt::format("g{}", rule.states()) : "";
    if (const auto* counting = std::get_if<Counting>(&RuleBody::of(rule).law)) {
        const auto spelling = haul_rule_of(*counting, rule.range());
        return spelling ? states + *spelling : name;
    }
    // In a MAP, case and slashes matter.
    if (name.starts_with("MAP")) return name;
    const std::string lower = to_lower(name);
    if (states.empty()) return replace_all(lower, "/", "");
    const auto lists = split(lower, '/');
    const std::string_view neighbourhood = lists[2].substr(states.size() - 1);
    return fmt::format("{}b{}s{}{}", states, lists[1], lists[0], neighbourhood);
}

class CheckpointReader {
public:
    CheckpointReader(std::string_view text, std::string_view name)
        : source_(name, text), rest_(text) {}

    Census read() && {
        std::string_view heading = next_line();
        if (take_word(heading) != census_mark)
            fail(source_.text(), tr("this is not the checkpoint of a census"));
        if (trim(heading) != "1") {
            source_.fail(heading,
                         tr("this census is in version {}, which needs a newer damier",
                            quote(trim(heading))),
                         Error::Kind::unsupported);
        }
        field("@VERSION");
        const std::string_view digest = field("@MD5");
        census_.root = field("@ROOT");
        if (md5_of(census_.root) != digest) fail(digest, tr("this is not the MD5 of the root"));
        checked(field("@RULE"), [&](std::string_view text) { census_.rule = Rule::parse(text); });
        checked(field("@SYMMETRY"),
                [&](std::string_view text) { census_.symmetry = symmetry_named(text); });
        census_.soups = number(field("@NUM_SOUPS"));
        const std::string_view total = field("@NUM_OBJECTS");
        field("@CENSUS");
        if (read_counts() != number(total)) fail(total, tr("the counts do not add up to this"));
        read_samples();
        return std::move(census_);
    }

private:
    [[noreturn]] void fail(std::string_view where, const std::string& cause) const {
        source_.fail(where, cause);
    }

    std::string_view next_line() {
        while (!rest_.empty()) {
            if (const std::string_view line = trim(take_line(rest_)); !line.empty()) return line;
        }
        fail(rest_, tr("the census is cut short"));
    }

    std::string_view field(std::string_view key) {
        std::string_view line = next_line();
        if (const std::string_view found = take_word(line); found != key)
            fail(found, tr("expected {}, found {}", key, quote(found)));
        return trim(line);
    }

    template <class Use> void checked(std::string_view value, Use use) {
        try {
            use(value);
            check_census(census_);
        } catch (const Error& error) {
            fail(value, error.what());
        }
    }

    [[nodiscard]] std::uint64_t number(std::string_view text) const {
        const auto value = parse_integer(text);
        if (!value || *value < 0)
            fail(text, tr("expected {}, found {}", tr("a count"), quote(text)));
        return static_cast<std::uint64_t>(*value);
    }

    BigInt read_counts() {
        BigInt total;
        for (std::string_view line; (line = next_line()) != "@SAMPLE_SOUPIDS";) {
            const std::string_view code = take_word(line);
            const std::uint64_t count = number(trim(line));
            const auto is_allowed = [](char c) {
                return is_digit(c) || c == '_' || (to_lower(c) >= 'a' && to_lower(c) <= 'z');
            };
            if (!std::ranges::all_of(code, is_allowed) ||
                !census_.objects.emplace(code, Census::Entry{count}).second)
                fail(code, tr("expected {}, found {}", tr("another object's code"), quote(code)));
            total += count;
        }
        return total;
    }

    void read_samples() {
        std::string_view line;
        while ((line = next_line()) != "end") {
            const std::string_view code = take_word(line);
            const auto entry = census_.objects.find(std::string(code));
            if (entry == census_.objects.end())
                fail(code, tr("{} has samples but no count", quote(code)));
            std::vector<std::uint64_t>& samples = entry->second.samples;
            for (const std::string_view soup : split_words(line)) samples.push_back(number(soup));
        }
        for (const auto& [code, entry] : census_.objects) {
            if (entry.samples.empty()) fail(line, tr("{} has a count but no sample", quote(code)));
        }
    }

    SourceText source_;
    std::string_view rest_;
    Census census_;
};

} // namespace

std::string checkpoint_of(const Census& census) {
    return fmt::format("{} 1\n{}\nend\n", census_mark, haul_of(census));
}

Census parse_checkpoint(std::string bytes, std::string_view name) {
    return CheckpointReader(decode_text(std::move(bytes)), name).read();
}

} // namespace life::census

std::string haul_of(const Census& census) {
    using namespace life::census;
    check_census(census);
    std::uint64_t total = 0;
    std::string counts;
    std::string samples;
    for (const auto* object : ranked(census)) {
        const auto& [code, entry] = *object;
        total += entry.count;
        counts += fmt::format("{} {}\n", code, entry.count);
        samples += fmt::format("{} {}\n", code, fmt::join(entry.samples, " "));
    }
    return fmt::format("@VERSION damier-" DAMIER_VERSION
                       "\n@MD5 {}\n@ROOT {}\n@RULE {}\n@SYMMETRY {}\n@NUM_SOUPS {}\n"
                       "@NUM_OBJECTS {}\n\n@CENSUS TABLE\n{}\n@SAMPLE_SOUPIDS\n{}",
                       md5_of(census.root), census.root, haul_rule(census.rule),
                       symmetry_named(census.symmetry), census.soups, total, counts, samples);
}

void save_census(const Census& census, const std::filesystem::path& path) {
    write_file(path, life::census::checkpoint_of(census));
}

Census load_census(const std::filesystem::path& path) {
    return life::census::parse_checkpoint(read_file(path, memory_limit(0) / 8), path.native());
}

} // namespace damier
