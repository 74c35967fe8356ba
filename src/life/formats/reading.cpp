#include "life/formats/reading.hpp"

#include "core/platform/machine.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "life/formats/rule_text.hpp"
#include "life/model/access.hpp"
#include "life/model/conversion.hpp"
#include "life/model/tree_queries.hpp"
#include "life/model/tree_transforms.hpp"

#include <damier/error.hpp>

#include <fmt/format.h>

namespace damier::life {
namespace {

constexpr std::size_t longest_comment = 1 << 20;
constexpr std::size_t most_comment_lines = 100'000;

/// A comment keeps its own indentation, past the one space that follows its marker.
std::string_view comment_in(std::string_view text) {
    return text.substr(text.starts_with(' ') ? 1 : 0);
}

std::string found(std::string_view word) { return word.empty() ? tr("nothing") : quote(word); }

} // namespace

Reading::Reading(SourceText text, const ReadOptions& options, const Placement& placement,
                 RuleSearch search)
    : rules(std::move(search)), source_(std::move(text)), options_(options), placement_(placement),
      memory_(memory_limit(options.memory)) {
    if (options.rule) pattern.world.rule = *options.rule;
}

void Reading::lose(std::string_view where, std::string_view message) const {
    if (!options_.lossy) source_.fail(where, message, Error::Kind::lossy);
    warn(where, message);
}

void Reading::lose(std::string_view message) const {
    if (!options_.lossy) throw Error(Error::Kind::lossy, in_file(name()), std::string(message));
    warn(message);
}

void Reading::warn(std::string_view where, std::string_view message) const {
    if (options_.on_warning) options_.on_warning(source_.locate(where, message));
}

void Reading::warn(std::string_view message) const {
    if (options_.on_warning) options_.on_warning(located(in_file(name()), message));
}

std::int64_t Reading::coordinate(std::string_view word, const char* what) const {
    const auto value = parse_integer(word);
    if (value && *value > -coordinate_limit / 2 && *value < coordinate_limit / 2) return *value;
    if (BigInt::parse(word.substr(0, 40)))
        fail(word, tr("{} is too large for {}", quote(word), tr_marked(what)));
    fail(word, tr("expected {}, found {}", tr_marked(what), found(word)));
}

BigInt Reading::big_number(std::string_view word, const char* what) const {
    // A digit is worth over three bits, so a longer number must be too large.
    constexpr std::size_t longest = max_file_number_bits / 3;
    const auto value = BigInt::parse(word.substr(0, longest));
    if (!value) fail(word, tr("expected {}, found {}", tr_marked(what), found(word)));
    if (word.size() > longest || value->bit_width() > max_file_number_bits)
        fail(word, tr("{} is too large for {}", quote(word), tr_marked(what)));
    return *value;
}

void Reading::check_state(std::string_view where, int state) const {
    const Rule& rule = pattern.world.rule;
    if (state < rule.states() || (replaced_rule_ && state < replaced_rule_->states())) return;
    fail(where, tr("{} is state {}, and the states of {} end at {}", quote(where), state,
                   rule.to_string(), rule.states() - 1));
}

void Reading::pass_over_words(std::string_view rule, std::string_view words) const {
    const bool is_formula = rule.find_first_of("/,") != std::string_view::npos;
    if (!is_formula && !words.starts_with('(') && !is_rule_replaced())
        fail(words, tr("cannot tell whether {} is part of the rule {}; choose with --rule",
                       quote(words), quote(rule)));
    warn(words, tr("ignored {} after the rule {}", quote(words), quote(rule)));
}

void Reading::set_rule(std::string_view text) {
    const std::string_view rule = leading_rule(text, rules);
    if (const std::string_view rest(rule.end(), text.end()); !holds_only(rest, ",;"))
        pass_over_words(rule, trim(rest));
    set_rule_from(rule, rule);
}

void Reading::set_rule_from(std::string_view where, std::string_view rule) {
    if (!saved_rule.text.empty())
        rules.carried = [this](std::string_view) { return RuleFile(name(), saved_rule.text); };
    try {
        if (options_.rule) replaced_rule_ = find_rule(rule.substr(0, rule.find(':')), rules);
    } catch (const Error&) { // NOLINT(bugprone-empty-catch): it need not be readable
    }
    const std::size_t start = options_.rule ? rule.find(':') : 0;
    if (start == std::string_view::npos) return;
    try {
        const auto parsed = parse_rule_and_grid(rule.substr(start), rules);
        set_rule(parsed.rule);
        pattern.world.topology = parsed.topology.value_or(Topology());
    } catch (const Error& error) {
        // A fault in a rule file has its own place.
        if (error.location() != nullptr || error.kind() == Error::Kind::memory) throw;
        source_.fail(where, error.what(),
                     error.kind() == Error::Kind::unsupported ? error.kind()
                                                              : Error::Kind::content);
    }
    if (!options_.rule) check_digest(pattern.world.rule);
}

void Reading::check_digest(const Rule& rule) const {
    const RuleBody& body = RuleBody::of(rule);
    if (saved_rule.digest.empty() || saved_rule.digest == fmt::format("{:016x}", body.digest))
        return;
    fail(saved_rule.digest,
         tr("this was saved under another rule than the {0} found in {1}; to run it under that "
            "one all the same, give --rule {0}",
            rule.to_string(), body.file ? body.file->place : tr("the built-in rules")));
}

void Reading::set_generation(std::string_view word) {
    pattern.generation = big_number(word, translatable("a generation"));
}

std::string Reading::kept_text(std::string_view text) const {
    // The text is measured as it would be saved, which is longer if it has invalid bytes.
    std::string kept = printable(text.substr(0, longest_comment + 1));
    if (std::max(text.size(), kept.size()) > longest_comment)
        fail(text, tr("a line of comment is at most 1 MB long"));
    if (pattern.description.comments.size() == most_comment_lines)
        fail(text, tr("a file has at most 100,000 lines of comment"));
    return kept.erase(kept.find_last_not_of(' ') + 1);
}

void Reading::add_remark(std::string_view text) {
    Description& description = pattern.description;
    const std::string_view line = trim(text);
    if (description.name.empty() && starts_with_any_case(line, "Name:")) {
        description.name = trim(kept_text(trim(line.substr(5))));
    } else if (description.author.empty() && starts_with_any_case(line, "Author:")) {
        description.author = trim(kept_text(trim(line.substr(7))));
    } else {
        description.comments.push_back(kept_text(comment_in(text)));
    }
}

void Reading::add_hash_comment(std::string_view line) {
    Description& description = pattern.description;
    line.remove_prefix(1);
    const bool marked =
        line.size() == 1 ||
        (line.size() > 1 && (line[0] == 'C' || !std::isalpha(static_cast<unsigned char>(line[1]))));
    const char marker = marked ? to_lower(line[0]) : ' ';
    if (std::string_view("nocd").find(marker) != std::string_view::npos) line.remove_prefix(1);
    if (marker == 'n' && description.name.empty()) {
        description.name = trim(kept_text(trim(line)));
    } else if (marker == 'o' && description.author.empty()) {
        description.author = trim(kept_text(trim(line)));
    } else {
        description.comments.push_back(kept_text(comment_in(line)));
    }
}

const Topology& Reading::settle_world() {
    if (own_topology_) return pattern.world.topology;
    own_topology_ = pattern.world.topology;
    if (placement_.adjust_world) placement_.adjust_world(pattern.world, drawn_);
    return pattern.world.topology;
}

Rect Reading::wanted_rows() {
    const Topology& topology = settle_world();
    return placement_.clip ? placement_.clip(topology) : everywhere;
}

CellSink Reading::sink(const BigInt& dy) {
    if (!placement_.clip) return unclipped_sink();
    clipped_for_ = dy;
    const auto row = [&](std::int64_t y) {
        return *std::clamp<BigInt>(BigInt(y) - dy, -coordinate_limit, coordinate_limit).to_int64();
    };
    const Rect rows = wanted_rows();
    return CellSink(memory_, row(rows.y), row(rows.bottom()));
}

Point Reading::corner_for(std::int64_t width, std::int64_t height) {
    const Topology& topology = settle_world();
    if (topology.kind() == Topology::Kind::plane) return {};
    const Rect world = topology.area();
    const bool fits = width > 0 && height > 0 && width <= world.width && height <= world.height;
    const Rect place =
        fits ? Rect::centred(width, height) : Rect::centred(topology.width(), topology.height());
    // A Margolus pattern's blocks start at its corner.
    if (steps_blocks(pattern.world.rule) && place.x > world.x && place.y > world.y)
        return {place.x - (place.x & 1), place.y - (place.y & 1)};
    return {place.x, place.y};
}

Pattern Reading::finish(CellTree cells, const BigInt& dx, const BigInt& dy) {
    const Topology& topology = settle_world();
    if (clipped_for_.value_or(dy) != dy)
        fail(text(), tr("to be read by strip, the position must come before the cells"));
    if (auto conversion =
            replaced_rule_ ? converted(cells, *replaced_rule_, pattern.world.rule) : std::nullopt) {
        lose(conversion->losses);
        cells = std::move(conversion->cells);
    }
    if (dx != 0 || dy != 0) cells = translated(cells, dx, dy);
    if (auto inside = cropped(cells, topology)) {
        const BigInt dropped =
            population(cells, Cells::stored) - population(*inside, Cells::stored);
        const std::string message =
            tr_n("the grid {1} leaves out {0} cell", "the grid {1} leaves out {0} cells", dropped,
                 topology.to_string());
        // What lies outside a file's own grid is no part of its world, in Golly or here.
        topology == own_topology_ ? warn(message) : lose(message);
        cells = std::move(*inside);
    }
    Access::set_tree(pattern, std::move(cells));
    return std::move(pattern);
}

Pattern Reading::finish_drawing(CellTree cells, Size size) {
    drawn_ = size;
    const Point corner = corner_for(size.width, size.height);
    return finish(std::move(cells), corner.x, corner.y);
}

} // namespace damier::life
