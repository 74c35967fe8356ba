#include "life/search/search_state.hpp"

#include "core/source_text.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "life/rules/body.hpp"

namespace damier::life::searching {
namespace {

constexpr std::string_view search_mark = "damier-search";

void append_number(std::string& text, std::int64_t number) {
    const fmt::format_int digits(number);
    text.append(1, ' ').append(digits.data(), digits.size());
}

/// Every line but the last, which has their digest. A lost line would turn into a false `none`.
std::string body_of(const SearchState& state) {
    std::string text =
        fmt::format("{} 1\nquestion {}\nstage {}", search_mark, state.question, state.stage);
    const auto append_cells = [&](std::string_view key, const CellList& cells) {
        text.append("\n").append(key);
        for (const Site& cell : cells) {
            append_number(text, cell.x);
            append_number(text, cell.y);
        }
    };
    append_cells("partial", state.partial);
    for (const CellList& find : state.finds) append_cells("find", find);
    for (const std::vector<int>& work : state.open) {
        text += "\nopen";
        for (const int number : work) append_number(text, number);
    }
    return text;
}

class SearchStateReader {
public:
    SearchStateReader(std::string_view text, std::string_view name)
        : source_(name, text), rest_(text) {}

    SearchState read() && {
        if (!starts(search_mark))
            source_.fail(source_.text(), tr("this is not the checkpoint of a search"));
        if (line_ != "1") {
            source_.fail(
                line_, tr("this search is in version {}, which needs a newer damier", quote(line_)),
                Error::Kind::unsupported);
        }
        SearchState state{std::string(field("question")), {}, {}, 0, {}};
        field("stage");
        state.stage = small_number();
        field("partial");
        state.partial = cells();
        while (starts("find")) state.finds.push_back(cells());
        while (starts("open")) {
            std::vector<int>& work = state.open.emplace_back();
            while (!line_.empty()) work.push_back(small_number());
        }
        if (field("end") != std::to_string(digest_of(body_of(state))))
            source_.fail(line_, tr("the checkpoint is damaged"));
        return state;
    }

private:
    /// Moves on to the next line, if that is its first word.
    bool starts(std::string_view key) {
        std::string_view rest = trim(rest_);
        std::string_view line = take_line(rest);
        if (take_word(line) != key) return false;
        rest_ = rest;
        line_ = trim(line);
        return true;
    }

    std::string_view field(std::string_view key) {
        if (starts(key)) return line_;
        std::string_view rest = trim(rest_);
        if (rest.empty()) source_.fail(rest, tr("the checkpoint is cut short"));
        const std::string_view found = take_word(rest);
        source_.fail(found, tr("expected {}, found {}", key, quote(found)));
    }

    std::int64_t number(std::int64_t least, std::int64_t most) {
        const std::string_view word = take_word(line_);
        const auto value = parse_integer(word);
        if (!value || *value < least || *value > most)
            source_.fail(word, tr("the checkpoint is damaged"));
        return *value;
    }

    int small_number() { return static_cast<int>(number(0, 1 << 30)); }

    CellList cells() {
        constexpr std::int64_t farthest = std::int64_t{1} << 45;
        std::vector<Point> points;
        while (!line_.empty())
            points.push_back({number(-farthest, farthest), number(-farthest, farthest)});
        return listed(points);
    }

    SourceText source_;
    std::string_view rest_;
    std::string_view line_;
};

} // namespace

std::string text_of(const SearchState& state) {
    std::string text = body_of(state);
    text += fmt::format("\nend {}\n", digest_of(text));
    return text;
}

SearchState parse_search_state(std::string bytes, std::string_view name) {
    return SearchStateReader(decode_text(std::move(bytes)), name).read();
}

} // namespace damier::life::searching
