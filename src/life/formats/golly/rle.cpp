#include "core/text.hpp"
#include "life/formats/formats.hpp"
#include "life/formats/golly/run_length.hpp"
#include "life/formats/rule_text.hpp"
#include "life/formats/saved_rule.hpp"
#include "life/model/tree_queries.hpp"

#include <damier/error.hpp>

#include <fmt/format.h>

namespace damier::life {
namespace {

/// Of the comment lines that carry ageing, ages and non-viable cells; docs/formats.md describes
/// them.
constexpr std::int64_t extras_version = 1;

/// Removes `key =` from the front of `text`, and returns the key, or nothing if there is none.
std::string_view take_key(std::string_view& text) {
    const std::string_view key = text.substr(0, text.find_first_of("= \t"));
    const std::string_view rest = trim(text.substr(key.size()));
    if (rest.starts_with('=') && !key.empty()) {
        text = trim(rest.substr(1));
    } else if (key == "rule") { // Golly does without the `=` here.
        text = rest;
    } else {
        return {};
    }
    return key;
}

/// Whether the rest of a header's line is cells, rather than words about them.
bool starts_with_runs(std::string_view text) {
    // This much tells, and a line may have any number of fields before it.
    const std::string_view start = text.substr(0, 256);
    const std::string_view runs = start.substr(0, start.find('!'));
    const bool has_row_end = runs.size() < start.size() || runs.find('$') != std::string_view::npos;
    const bool has_cell = runs.find_first_of("bo.") != std::string_view::npos;
    return holds_only(runs, "0123456789$bo.pqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWX") &&
           (has_row_end || (has_cell && holds_only(runs, "0123456789bo.ABCDEF")));
}

/// The rule of a `#r` line, or nothing for any other comment.
std::optional<std::string_view> rule_in_comment(std::string_view line) {
    if (!starts_with_any_case(line, "#r")) return std::nullopt;
    std::string_view rest = line;
    const bool is_marker_apart = take_word(rest).size() == 2;
    const std::string_view word = take_word(rest);
    if (is_marker_apart && !word.empty() && trim(rest).empty()) return word;
    // Golly gives no meaning to `#R`, which other programs use for a position or a remark.
    return line[1] == 'r' || !is_marker_apart ? rule_after_marker(line) : std::nullopt;
}

class RleReader {
public:
    explicit RleReader(Reading& reading) : reading_(reading) {}

    Pattern read() && {
        offer_rule_after_cells(reading_);
        read_words_above();
        const std::string_view runs = read_preamble();
        CellSink cells = reading_.sink(corner()[1]);
        read_cells(cells, runs);
        RunDecoder extras(reading_, cells, RunDecoder::Dialect::extras);
        std::string_view rest = "!";
        for (const std::string_view line : extras_) rest = extras.decode(line);
        if (!rest.starts_with('!'))
            reading_.fail(extras_.back(), tr("the ages and non-viable cells are cut short"));

        const auto [x, y] = corner();
        return reading_.finish(std::move(cells).finish(), x, y);
    }

private:
    std::array<BigInt, 2> corner() {
        const Point usual = reading_.corner_for(width_, height_);
        return position_.value_or(std::array<BigInt, 2>{usual.x, usual.y});
    }

    /// A comment that was wrapped looks like a post's words, and the `#` lines before it still
    /// count.
    void read_words_above() {
        for (std::string_view words = reading_.skipped(); !words.empty();) {
            const std::string_view line = take_line(words);
            if (trim(line).starts_with('#'))
                read_comment(trim(line));
            else
                reading_.add_remark(line);
        }
    }

    /// Returns the text from the first cell on.
    std::string_view read_preamble() {
        bool has_header = false;
        std::string_view text = reading_.text();
        for (std::string_view rest = text; !text.empty(); text = rest) {
            const std::string_view line = trim(take_line(rest));
            if (line.starts_with('#')) {
                read_comment(line);
            } else if (!has_header && is_rle_header(line)) {
                has_header = true;
                if (const std::string_view cells = read_header(line); !cells.empty()) {
                    text = {cells.begin(), text.end()};
                    break;
                }
            } else if (!line.empty()) {
                break;
            }
        }
        if (!has_header && text.find_first_of("0123456789$!") == std::string_view::npos) {
            reading_.fail(text, tr("expected a pattern after the comments"));
        }
        if (rule_.empty()) rule_ = comment_rule_.empty() ? rule_among_cells(text) : comment_rule_;
        if (!comment_rule_.empty()) check_rules_agree(comment_rule_);
        if (!rule_.empty()) reading_.set_rule(rule_);
        return text;
    }

    /// Returns any cells that a paste has joined to the line.
    std::string_view read_header(std::string_view line) {
        while (!line.empty() && !starts_with_runs(line)) {
            const std::string_view field = line;
            const std::string key = to_lower(take_key(line));
            if (key.empty() && rule_.empty() && !line.starts_with('#')) {
                reading_.fail(
                    line, tr("expected x =, y = or rule = in the header, found {}", quote(line)));
            }
            const std::string_view value = key == "rule" ? leading_rule(line)
                                           : key.empty()
                                               ? line
                                               : line.substr(0, line.find_first_of(", \t;"));
            if (key == "rule") {
                rule_ = value;
            } else if (key == "x" || key == "y") {
                (key == "x" ? width_ : height_) =
                    reading_.coordinate(value, translatable("a size"));
            } else if (key != "h" && key != "v") { // Golly ignores these two offsets as well.
                reading_.warn(field,
                              tr("ignored {} in the header", quote({field.begin(), value.end()})));
            }
            line = trim(line.substr(value.size()));
            if (line.starts_with(',') || line.starts_with(';')) line = trim(line.substr(1));
        }
        return line;
    }

    /// The rule has to be known before the first cell, wherever it is given.
    static std::string_view rule_among_cells(std::string_view text) {
        for (std::size_t hash = 0; (hash = text.find('#')) != std::string_view::npos;) {
            if (text.substr(0, hash).find('!') != std::string_view::npos) break;
            text.remove_prefix(hash);
            if (const auto rule = rule_in_comment(take_line(text)); rule && is_known_rule(*rule))
                return *rule;
        }
        return {};
    }

    void check_rules_agree(std::string_view other) const {
        const std::string_view taken = leading_rule(rule_);
        other = leading_rule(other);
        if (other == taken || (is_known_rule(other) && is_known_rule(taken) &&
                               parse_rule_and_grid(other).rule == parse_rule_and_grid(taken).rule))
            return;
        reading_.warn(other, tr("ignored the rule {}: the file also says {}", quote(other),
                                quote(taken.empty() ? Rule().to_string() : taken)));
    }

    void read_comment(std::string_view line) {
        std::string_view rest = line;
        const std::string_view marker = take_word(rest);
        std::string_view ahead = rest;
        const std::string_view first = take_word(ahead);
        const std::string_view second = trim(ahead);
        const bool two_numbers = parse_integer(first) && parse_integer(second);
        if (marker == own_marker) {
            if (!read_rule_comment(reading_, line)) read_extras(rest);
        } else if (to_lower(marker) == "#cxrle") {
            read_golly_fields(trim(rest));
        } else if ((marker == "#P" || to_lower(marker) == "#r") && two_numbers) {
            if (!position_) set_position(first, second);
        } else if (const auto rule = rule_in_comment(line)) {
            if (comment_rule_.empty()) comment_rule_ = *rule;
        } else {
            reading_.add_hash_comment(line);
        }
    }

    void set_position(std::string_view x, std::string_view y) {
        position_ = {reading_.big_number(x, translatable("a position")),
                     reading_.big_number(y, translatable("a position"))};
    }

    void read_golly_fields(std::string_view fields) {
        for (; !fields.empty(); fields = trim(fields)) {
            const std::string_view field = fields;
            const std::string key = to_lower(take_key(fields));
            if (key != "pos") {
                const std::string_view value = take_word(fields);
                if (key == "gen") reading_.set_generation(value);
                continue;
            }
            const std::size_t comma = fields.find(',');
            if (comma == std::string_view::npos)
                reading_.fail(field, tr("expected Pos=X,Y, found {}", quote(field)));
            const std::string_view x = trim(fields.substr(0, comma));
            fields.remove_prefix(comma + 1);
            set_position(x, take_word(fields));
        }
    }

    void read_extras(std::string_view line) {
        const std::string_view version = take_word(line);
        if (reading_.coordinate(version, translatable("a version")) != extras_version) {
            reading_.fail(version, tr("this file needs a later release of damier"));
        }
        const std::string_view field = take_word(line);
        if (field == "ageing") {
            reading_.pattern.world.ageing = true;
        } else if (field == "cells") {
            extras_.push_back(line);
        } else {
            reading_.fail(field, tr("expected ageing or cells, found {}", quote(field)));
        }
    }

    void read_cells(CellSink& cells, std::string_view text) {
        RunDecoder decoder(reading_, cells, RunDecoder::Dialect::rle);
        while ((text = decoder.decode(text)).starts_with('#')) {
            const std::string_view line = trim(take_line(text));
            if (const auto rule = rule_in_comment(line))
                check_rules_agree(*rule);
            else if (starts_with_any_case(line, "#r "))
                reading_.warn(line, tr("ignored this line, which comes after the first cell"));
            else
                read_comment(line);
        }
        if (text.empty() && decoder.is_unfinished())
            reading_.fail(text, tr("the file ends in the middle of a run"));
        if (text.empty() && decoder.rows() < height_) {
            reading_.warn(text, tr_n("the file seems to be cut short: it declares {} row, and ends "
                                     "after {} with no \"!\"",
                                     "the file seems to be cut short: it declares {} rows, and "
                                     "ends after {} with no \"!\"",
                                     height_, with_commas(decoder.rows())));
        }
        // Anything may follow the cells, but our own lines and plain comments are worth keeping.
        while (!text.empty()) {
            const std::string_view line = trim(take_line(text));
            if (line.starts_with("#C ") || line.starts_with(own_marker)) read_comment(line);
            if (is_rle_header(line)) return reading_.warn(line, tr("ignored a second pattern"));
            if (line.starts_with("@RULE ")) return check_rule_is_used(line);
        }
    }

    void check_rule_is_used(std::string_view line) const {
        const auto& file = RuleBody::of(reading_.pattern.world.rule).file;
        const std::string_view name = RuleFile(reading_.source(), line).rule_name();
        if (!reading_.is_rule_replaced() && !(file && file->is_carried) &&
            name != rule_.substr(0, rule_.find(':')))
            reading_.warn(line, tr("ignored a rule table"));
    }

    Reading& reading_;
    std::int64_t width_ = 0;
    std::int64_t height_ = 0;
    std::optional<std::array<BigInt, 2>> position_;
    std::string_view rule_;
    std::string_view comment_rule_;
    std::vector<std::string_view> extras_;
};

void write_extras(const Writing& writing, const Bounds& box) {
    const std::string marker = fmt::format("{} {} ", own_marker, extras_version);
    const bool ageing = writing.pattern.world.ageing;
    if (ageing) writing.out << marker << "ageing\n";
    const CellKinds kinds = writing.cells.kinds();
    if (!kinds.non_viable && !(kinds.ages && ageing)) return;

    const std::string prefix = marker + "cells ";
    RunEncoder encoder(writing.out, prefix, ".");
    writing.cells.for_each_run(box.x, box.y, [&](Point start, std::int64_t length, Code code) {
        const Cell cell = decode(code);
        if (!cell.is_viable()) encoder.add(start, length, "X");
        if (ageing && cell.age() > 1)
            encoder.add(start, length, RunEncoder::state_symbol(cell.age()));
    });
    encoder.finish();
}

Pattern read_rle(Reading& reading) { return RleReader(reading).read(); }

void write_rle(const Writing& writing) {
    const Pattern& pattern = writing.pattern;
    const CellBands& cells = writing.cells;
    TextOut& out = writing.out;
    const Bounds box = cells.bounds(Cells::stored).value_or(Bounds{});
    // Golly honours this line only at the very start.
    out << "#CXRLE Pos=" << box.x.to_string() << "," << box.y.to_string();
    if (pattern.generation != 0) out << " Gen=" << pattern.generation.to_string();
    out << "\n";
    write_hash_comments(writing.pattern.description, writing.out);
    write_extras(writing, box);
    write_rule_digest(pattern.world.rule, out);
    out << "x = " << box.width.to_string() << ", y = " << box.height.to_string()
        << ", rule = " << rule_string(pattern.world) << "\n";

    const bool two_states = pattern.world.rule.states() == 2;
    RunEncoder encoder(out, "", two_states ? "b" : ".");
    cells.for_each_run(box.x, box.y, [&](Point start, std::int64_t length, Code code) {
        if (code == blocked_code) return;
        if (two_states) return encoder.add(start, length, "o");
        encoder.add(start, length, RunEncoder::state_symbol(state_of(code)));
    });
    encoder.finish();
    write_rule_after_cells(pattern.world.rule, out);
}

bool starts_as_rle(std::string_view text) {
    return text.starts_with('#') || is_rle_header(first_line(text));
}

/// With no count, `b` or `!`, rows of `o` are a picture.
bool is_bare_runs(std::string_view text) {
    const std::string_view runs = text.substr(0, text.find('!'));
    return holds_only(runs, "bo$0123456789") &&
           runs.find_first_of("bo$") != std::string_view::npos &&
           (runs.size() < text.size() || (!holds_only(runs, "bo") && !holds_only(runs, "o$")));
}

/// Golly goes by the first line, so later ones may have comments and other states.
bool starts_with_bare_runs(std::string_view text) {
    return is_bare_runs(text) ||
           (is_bare_runs(first_line(text)) && first_line(text).find('$') != std::string_view::npos);
}

} // namespace

constinit const FileFormat rle_format{.key = "rle",
                                      .title = "RLE",
                                      .extensions = "rle",
                                      .has_signature = starts_as_rle,
                                      .has_look = starts_with_bare_runs,
                                      .read = read_rle,
                                      .format = Format::rle,
                                      .name = "rle",
                                      .holds = holds_laws | holds_position | holds_ages |
                                               holds_non_viable | holds_remarks,
                                      .write = write_rle,
                                      .suits_golly = is_within_gollys_reach};

} // namespace damier::life
