#pragma once

#include "core/source_text.hpp"
#include "core/text.hpp"
#include "life/formats/cell_sink.hpp"
#include "life/rules/search.hpp"

#include <damier/pattern_files.hpp>

namespace damier::life {

struct FileFormat;

/// The rows of a world that are wanted, at their full width.
using Clip = std::function<Rect(const Topology&)>;

/// What the programs can ask of a reader, beyond ReadOptions.
struct Placement {
    /// May change the file's world before the cells are placed in it. The size is that of a matrix
    /// or a picture, with its dead cells, and otherwise 0x0.
    std::function<void(World&, Size)> adjust_world{};
    /// If set, the pattern need have only those rows.
    Clip clip{};
    /// Is told which format the file is in.
    std::function<void(const FileFormat&)> on_format{};
};

/// What every format's reader needs: the text, the pattern so far, and the steps they share.
/// Arguments of type string_view are views into the text, so that faults can be located.
class Reading {
public:
    Reading(SourceText text, const ReadOptions& options, const Placement& placement,
            RuleSearch search);

    [[nodiscard]] std::string_view text() const { return source_.text().substr(skipped_); }
    /// A fresh reading, with the same options, of a text that this one carries.
    [[nodiscard]] Reading of_other_text(std::string_view text) const {
        return {SourceText(name(), text), options_, placement_, rules};
    }
    /// Makes text() start there.
    void skip_to(std::string_view where) {
        skipped_ = to_size(where.data() - source_.text().data());
    }
    [[nodiscard]] std::string_view skipped() const {
        return trim(source_.text().substr(0, skipped_));
    }
    [[nodiscard]] const SourceText& source() const { return source_; }
    [[nodiscard]] const std::string& name() const { return source_.name(); }
    [[nodiscard]] std::uint64_t memory() const { return memory_; }
    [[noreturn]] void fail(std::string_view where, std::string_view message) const {
        source_.fail(where, message);
    }
    /// Fails because the file needs what damier does not do.
    [[noreturn]] void refuse(std::string_view where, std::string_view message) const {
        source_.fail(where, message, Error::Kind::unsupported);
    }
    /// Fails because cells would be lost or wrong, unless the options allow that, and then warns.
    void lose(std::string_view where, std::string_view message) const;
    /// This overload reports a loss in the file as a whole.
    void lose(std::string_view message) const;
    /// Warns of something that changes no cell.
    void warn(std::string_view where, std::string_view message) const;
    /// This overload warns about the file as a whole.
    void warn(std::string_view message) const;

    /// Reads a whole number within the coordinate limit. `what` is its translatable name.
    [[nodiscard]] std::int64_t coordinate(std::string_view word, const char* what) const;
    /// A whole number of any reasonable size.
    [[nodiscard]] BigInt big_number(std::string_view word, const char* what) const;
    /// Fails unless the rule has this state.
    void check_state(std::string_view where, int state) const;

    /// Sets the rule that `text` starts with, unless the options replace it, and any topology in
    /// its suffix.
    void set_rule(std::string_view text);
    /// Like set_rule(), for a rule that had to be pieced together, and that starts at `where`.
    void set_rule_from(std::string_view where, std::string_view rule);
    /// Fails unless the words after a rule are plainly a remark, and not the rest of its name.
    void pass_over_words(std::string_view rule, std::string_view words) const;
    /// Sets a rule that the file names in a way of its own.
    void set_rule(const Rule& rule) { pattern.world.rule = options_.rule.value_or(rule); }
    /// Whether the user has said which format it is, so that it need not be the only likely one.
    [[nodiscard]] bool is_format_named() const { return !options_.format.empty(); }
    [[nodiscard]] bool is_rule_replaced() const { return options_.rule.has_value(); }
    void set_generation(std::string_view word);
    /// Keeps a line that may start with `Name:` or `Author:`.
    void add_remark(std::string_view text);
    /// Keeps a `#N`, `#O`, `#C` or `#D` line, and any other as a comment.
    void add_hash_comment(std::string_view line);

    /// Lets the placement change the world, once the file has said all that it has to say of it.
    const Topology& settle_world();
    /// The rows to keep, which are all of them unless the placement clips. It settles the world.
    [[nodiscard]] Rect wanted_rows();
    /// A sink for cells that finish() will move down by `dy`. It may settle the world.
    [[nodiscard]] CellSink sink(const BigInt& dy = 0);
    /// A sink for cells whose place is known only once they are all read.
    [[nodiscard]] CellSink unclipped_sink() const { return CellSink(memory_); }
    /// Where cells read from (0, 0) belong if the file gives their size but no position.
    [[nodiscard]] Point corner_for(std::int64_t width, std::int64_t height);
    /// Moves the cells by (dx, dy), and drops those that fall outside the world.
    Pattern finish(CellTree cells, const BigInt& dx = 0, const BigInt& dy = 0);
    /// Like finish(), for a matrix or a picture of that size, whose cells were read from (0, 0).
    Pattern finish_drawing(CellTree cells, Size size);

    Pattern pattern;
    RuleSearch rules;
    /// What the file has said of the rule file that it was saved under.
    struct {
        std::string_view digest;
        std::string text;
    } saved_rule;

private:
    /// Fails if the file was saved under another rule of this name.
    void check_digest(const Rule& rule) const;
    /// A name or a comment, made printable. Fails past their limits.
    [[nodiscard]] std::string kept_text(std::string_view text) const;

    SourceText source_;
    const ReadOptions& options_;
    const Placement& placement_;
    std::uint64_t memory_;
    std::size_t skipped_ = 0;
    Size drawn_{0, 0};
    std::optional<BigInt> clipped_for_; // The `dy` that a sink has dropped cells by.
    std::optional<Rule>
        replaced_rule_; // The file's own rule, if known and replaced by the options'.
    std::optional<Topology> own_topology_; // The file's own, set by settle_world().
};

} // namespace damier::life
