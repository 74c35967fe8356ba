#include "life/formats/detection.hpp"

#include "core/translate.hpp"
#include "core/zip.hpp"
#include "life/formats/posts.hpp"
#include "life/model/access.hpp"
#include "life/model/tree_queries.hpp"

namespace damier::life {
namespace {

const FileFormat* format_by_signature(std::string_view start, bool binary) {
    const auto found = std::ranges::find_if(file_formats(), [&](const FileFormat* format) {
        return format->is_binary == binary && format->has_signature != nullptr &&
               format->has_signature(start);
    });
    return found != file_formats().end() ? *found : nullptr;
}

/// What one reader made of a text.
struct Attempt {
    const FileFormat* format = nullptr;
    std::optional<Pattern> pattern{};
    std::vector<std::string> warnings{};
    std::exception_ptr fault{};
    std::pair<std::int64_t, std::int64_t> fault_at{}; ///< Its line and column.
    double misfit = 0;

    /// Whether the text is more likely to be meant for this attempt's format than for the other's.
    [[nodiscard]] bool is_closer_than(const Attempt& other) const {
        return std::pair(misfit, other.fault_at) < std::pair(other.misfit, fault_at);
    }
};

class Detector {
public:
    Detector(const SourceText& source, const ReadOptions& options, const Placement& placement,
             const RuleSearch& rules)
        : source_(source), options_(options), placement_(placement), rules_(rules) {}

    Pattern read() {
        const std::string_view text = trim(source_.text());
        if (text.empty()) source_.fail(text, tr("the file is empty"));
        const FileFormat* declared = format_by_signature(text, false);
        const std::vector<const FileFormat*> named = options_.format.empty()
                                                         ? std::vector<const FileFormat*>()
                                                         : formats_named(options_.format);
        if (!named.empty() && named.front() != &rle_format)
            return read_named(*named.back(), declared);

        Attempt chosen;
        if (declared != nullptr) chosen = attempt(*declared, source_, source_.text());
        if (!chosen.pattern && (declared == nullptr || declared == &rle_format)) {
            if (auto posted = find_in_post()) chosen = std::move(*posted);
        }
        if (chosen.format == nullptr)
            chosen = named.empty() ? choose_below_titles()
                                   : attempt(rle_format, source_, source_.text());
        return conclude(std::move(chosen));
    }

private:
    Pattern read_named(const FileFormat& format, const FileFormat* declared) const {
        // Only a format with no signature can be taken on the user's word.
        const bool is_life10x = format.read == life106_format.read;
        if (format.misfit == nullptr && declared != &format && !is_life10x)
            source_.fail(source_.text(),
                         tr("this does not start as {} does", tr_marked(format.title)));
        return conclude(attempt(format, source_, source_.text()));
    }

    Pattern conclude(Attempt attempt) const {
        if (!attempt.pattern) std::rethrow_exception(attempt.fault);
        if (placement_.on_format) placement_.on_format(*attempt.format);
        for (const std::string& warning : attempt.warnings) {
            if (options_.on_warning) options_.on_warning(warning);
        }
        return std::move(*attempt.pattern);
    }

    /// Reads from `start`, and keeps the words above it as comments.
    [[nodiscard]] Attempt attempt(const FileFormat& format, const SourceText& source,
                                  std::string_view start) const {
        Attempt result{&format};
        ReadOptions options = options_;
        options.on_warning = [&](const std::string& text) { result.warnings.push_back(text); };
        Reading reading(source, options, placement_, rules_);
        try {
            reading.skip_to(start);
            std::string_view words = reading.skipped();
            // Some of these lines may be an RLE's own, so its reader goes through them.
            while (&format != &rle_format && !words.empty()) reading.add_remark(take_line(words));
            result.pattern = format.read(reading);
        } catch (const Error& error) {
            if (error.kind() != Error::Kind::content || error.location() == nullptr) throw;
            result.fault = std::current_exception();
            result.fault_at = {error.location()->line, error.location()->column};
        }
        return result;
    }

    /// Looks for a format's signature among words and markup.
    std::optional<Attempt> find_in_post() {
        const auto post = plain_post(source_.text());
        if (!post) return std::nullopt;
        const SourceText source(source_.name(), post->text);
        std::string_view rest = source.text();
        for (int lines = 0; lines < longest_post && !rest.empty(); ++lines, take_line(rest)) {
            const FileFormat* format = format_by_signature(trim(rest.substr(0, glance)), false);
            if (format == nullptr) continue;
            Attempt found = attempt(*format, source, rest);
            // A comment may only be talking about a header.
            if (!found.pattern && post->splits_a_comment) return std::nullopt;
            return found;
        }
        // What looks like markup in a file that reads as it is belongs to its comments.
        if (post->text == source_.text() || attempt(rle_format, source_, source_.text()).pattern)
            return std::nullopt;
        // With no header, only runs that are all alone in the markup are safe to take.
        Attempt bare = attempt(rle_format, source, source.text());
        return bare.pattern && trim(source.text()).ends_with('!') ? std::optional(bare)
                                                                  : std::nullopt;
    }

    /// Gives the text to each reader of a format with no signature.
    [[nodiscard]] Attempt choose(std::string_view text) const {
        std::optional<Attempt> accepted;
        std::vector<Attempt> refusals;
        // Words with a number may be what is left of an RLE's header, or of a grid file's.
        const std::string_view title(source_.text().begin(), text.begin());
        const bool may_be_a_header = title.find_first_of("0123456789=") != std::string_view::npos;
        for (const FileFormat* format : file_formats()) {
            const bool needs_plain_title = format == &rle_format || format == &coordinates_format;
            if (format->misfit == nullptr || (needs_plain_title && may_be_a_header)) continue;
            Attempt next = attempt(*format, source_, text);
            if (!next.pattern) {
                refusals.push_back(std::move(next));
            } else if (!accepted) {
                accepted = std::move(next);
            } else if (!same_cells(*Access::tree(*accepted->pattern),
                                   *Access::tree(*next.pattern))) {
                fail_for_two_readings(text, *accepted, next);
            }
        }
        if (accepted) return std::move(*accepted);
        for (Attempt& refusal : refusals) refusal.misfit = refusal.format->misfit(text);
        return std::ranges::min(refusals, &Attempt::is_closer_than);
    }

    [[nodiscard]] Attempt choose_below_titles() const {
        constexpr int longest_title = 3;
        constexpr double worst_misfit = 0.5;
        std::string_view text = source_.text();
        // Programs make such patterns by the thousand, and each reader that refuses costs an
        // exception.
        if (const std::string_view runs = trim(text);
            runs.ends_with('!') && runs.find_first_not_of("0123456789bo$") == runs.size() - 1) {
            if (Attempt bare = attempt(rle_format, source_, text); bare.pattern) return bare;
        }
        Attempt closest = choose(text);
        for (int lines = 0; lines < longest_title && !closest.pattern && take_title(text);
             ++lines) {
            if (!could_follow_a_title(text)) break;
            Attempt below = choose(text);
            if (below.pattern || below.misfit < closest.misfit) closest = std::move(below);
        }
        if (closest.pattern || closest.misfit < worst_misfit) return closest;
        text = trim(source_.text());
        if (is_zip(text))
            source_.fail(text, tr("this is a zip archive inside another; unpack it first"));
        source_.fail(text,
                     tr("this is not a pattern in any format that damier reads: it starts with {}",
                        quote(first_line(text))));
    }

    [[noreturn]] void fail_for_two_readings(std::string_view text, const Attempt& one,
                                            const Attempt& other) const {
        const auto reading = [](const Attempt& attempt) {
            return tr("{} with {} (--from {})", tr_marked(attempt.format->title),
                      counted(attempt.pattern->population(), Unit::cell), attempt.format->key);
        };
        source_.fail(trim(text),
                     tr("this could be {} or {}; say which", reading(one), reading(other)));
    }

    /// Each line of a post is tried as the start of a pattern, on no more than this many bytes.
    static constexpr std::size_t glance = 1 << 18;

    const SourceText& source_;
    const ReadOptions& options_;
    const Placement& placement_;
    const RuleSearch& rules_;
};

} // namespace

const FileFormat* binary_format_of(std::string_view bytes) {
    return format_by_signature(bytes, true);
}

std::vector<const FileFormat*> formats_named(std::string_view key) {
    std::vector<const FileFormat*> found;
    std::vector<std::string> keys;
    for (const FileFormat* format : file_formats()) {
        if (format->key == to_lower(key)) found.push_back(format);
        if (std::ranges::count(keys, format->key) == 0) keys.emplace_back(format->key);
    }
    std::ranges::sort(keys);
    if (found.empty()) throw Error(tr("{} is not {}", quote(key), list_of_choices(keys)));
    return found;
}

Pattern read_text(const SourceText& source, const ReadOptions& options, const Placement& placement,
                  const RuleSearch& rules) {
    return Detector(source, options, placement, rules).read();
}

} // namespace damier::life
