#include "life/formats/golly/run_length.hpp"

#include "core/text.hpp"
#include "core/unicode.hpp"

#include <charconv>

namespace damier::life {
namespace {

constexpr int letters = 24;
constexpr std::int64_t reach = coordinate_limit / 2;

constexpr bool is_state_letter(char c) { return c >= 'A' && c <= 'X'; }

/// At least how many leaves the runs from `at` to the first `!` or `#` take: for each band of rows,
/// those of its fullest row.
double least_leaves(std::string_view text, Point at) {
    constexpr int level = CellTree::leaf_level;
    double above = 0;
    std::int64_t fullest = 0;
    std::int64_t in_row = 0;
    std::int64_t untouched = 0; // The first leaf of the row that has no cell yet.
    std::int64_t count = 0;
    for (const char c : text) {
        if (c == '!' || c == '#' || std::max({at.x, at.y, 10 * count}) > reach) break;
        if (is_digit(c)) count = (10 * count) + (c - '0');
        // Anything else is a space, a state's prefix or rare, and is passed over.
        if (c != 'b' && c != '.' && c != '$' && c != 'o' && !is_state_letter(c)) continue;
        const std::int64_t length = std::max<std::int64_t>(1, std::exchange(count, 0));
        if (c == '$') {
            if ((at.y + length) >> level != at.y >> level)
                above += static_cast<double>(std::exchange(fullest, 0));
            at = {0, at.y + length};
            in_row = untouched = 0;
            continue;
        }
        if (c != 'b' && c != '.') {
            const std::int64_t end = ((at.x + length - 1) >> level) + 1;
            in_row += end - std::max(std::exchange(untouched, end), at.x >> level);
            fullest = std::max(fullest, in_row);
        }
        at.x += length;
    }
    return above + static_cast<double>(fullest);
}

} // namespace

bool is_rle_header(std::string_view line) {
    return !line.empty() && to_lower(line.front()) == 'x' && trim(line.substr(1)).starts_with('=');
}

int RunDecoder::mcell_state(std::string_view symbol, int state) {
    if (dialect_ == Dialect::marked_mcell) {
        constexpr std::array in_life_history{0, 1, 2, 5, 4, 3, 6, 7, 4};
        if (state < std::ssize(in_life_history)) state = in_life_history[to_size(state)];
    }
    const Rule& rule = reading_.pattern.world.rule;
    if (state < rule.states()) return state;
    if (!std::exchange(warned_of_state_, true)) {
        reading_.warn(symbol,
                      tr("read {} and any other state that {} lacks as state 1, as MCell does",
                         quote(symbol), rule.to_string()));
    }
    return 1;
}

Code RunDecoder::take_state(std::string_view& text) {
    const char c = text.front();
    const char first_prefix = is_mcell() ? 'a' : 'p';
    const bool prefixed =
        c >= first_prefix && c < first_prefix + 10 && text.size() > 1 && is_state_letter(text[1]);
    const std::string_view symbol = text.substr(0, prefixed ? 2 : 1);
    const std::string_view character = first_character(text);
    text.remove_prefix(symbol.size());

    if (dialect_ == Dialect::extras) {
        if (c == 'X') return blocked_code;
        if (c >= 'A' && c < 'A' + Cell::max_age) return code_of_age(c - 'A' + 1);
    } else if (prefixed || is_state_letter(c)) {
        const int state =
            (prefixed ? letters * (c - first_prefix + 1) : 0) + symbol.back() - 'A' + 1;
        if (is_mcell()) return code_of_state(mcell_state(symbol, state));
        reading_.check_state(symbol, state);
        return code_of_state(state);
    } else if (dialect_ == Dialect::rle && c >= 'p' && c <= 'z') {
        return alive_code;
    }
    reading_.fail(character, tr("unexpected {} among the cells", quote(character)));
}

// A few kilobytes could take minutes to fill the memory, so once the cells far outweigh their text,
// the rest is sized up first.
void RunDecoder::look_ahead(std::string_view rest) {
    const std::size_t read = to_size(rest.data() - reading_.text().data());
    if (looked_ahead_ || cells_.bytes() < (8 << 20) + (8 * read)) return;
    looked_ahead_ = true;
    cells_.check_room(least_leaves(rest, at_));
}

// A soup's text is too random for the branch predictor, so this loop decides by arithmetic.
void RunDecoder::decode_short_runs(std::string_view& text) {
    constexpr unsigned longest = 9;
    const char* next = text.data();
    const char* const end = next + text.size();
    std::uint64_t cells = 0;
    unsigned width = 0;
    while (end - next >= 2 && width + longest <= 64) {
        const unsigned digit = static_cast<unsigned char>(next[0]) - unsigned{'1'};
        const unsigned counted = digit < longest ? 1 : 0;
        const char symbol = next[counted];
        // Without short-circuits, so that the only branch is the rare one.
        if (unsigned{symbol == 'o'} + unsigned{symbol == 'b'} == 0) break;
        const unsigned length = 1 + (digit * counted);
        cells |= (((std::uint64_t{1} << length) - 1) * unsigned{symbol == 'o'}) << width;
        width += length;
        next += 1 + counted;
    }
    if (cells != 0) cells_.add_live(at_, cells);
    at_.x += width;
    text = {next, end};
}

std::string_view RunDecoder::decode(std::string_view text) {
    const char dead = is_mcell() ? '.' : 'b';
    while (!text.empty()) {
        if (count_ == 0 && dialect_ == Dialect::rle) decode_short_runs(text);
        if (text.empty()) break;
        const char c = text.front();
        const std::string_view here = text.substr(0, 1);
        const std::int64_t length = std::max<std::int64_t>(count_, 1);
        if (is_digit(c)) {
            if (count_ >= reach / 10) reading_.fail(here, tr("this count is too large"));
            count_ = (10 * count_) + (c - '0');
            text.remove_prefix(1);
            // A zero typed for an `o` gives a count of 0, or one that nothing follows.
            if (c == '0' && !text.empty() &&
                (text.front() == '!' || (count_ == 0 && !is_digit(text.front()))))
                reading_.fail(here, tr("unexpected {} among the cells", quote(here)));
            continue;
        }
        if (c == 'o') {
            cells_.set_run(at_, length, alive_code);
            at_.x += length;
        } else if (c == dead || c == '.') {
            at_.x += length;
        } else if (c == '$') {
            at_ = {0, at_.y + length};
        } else if (is_space(c)) {
            text.remove_prefix(1);
            continue;
        } else if (c == '!' || c == '#') {
            break;
        } else {
            std::string_view rest = text;
            cells_.set_run(at_, length, take_state(rest));
            at_.x += length;
            text.remove_prefix(text.size() - rest.size() - 1);
        }
        if (at_.x > reach || at_.y > reach)
            reading_.fail(here, tr("the pattern is more than 2^60 cells across"));
        count_ = 0;
        text.remove_prefix(1);
        look_ahead(text);
    }
    return text;
}

RunEncoder::RunEncoder(TextOut& out, std::string_view prefix, std::string_view dead)
    : out_(out), prefix_(prefix), dead_(dead), line_(prefix) {}

std::string RunEncoder::state_symbol(int state) {
    const auto letter = static_cast<char>('A' + ((state - 1) % letters));
    if (state <= letters) return {letter};
    return {static_cast<char>('p' + ((state - 1) / letters) - 1), letter};
}

void RunEncoder::emit(std::int64_t count, std::string_view symbol) {
    constexpr std::size_t widest_line = 70;
    if (count == 0) return;
    std::array<char, 20> digits{};
    const char* end = count == 1
                          ? digits.data()
                          : std::to_chars(digits.data(), digits.data() + digits.size(), count).ptr;
    const std::string_view number(digits.data(), end);
    if (line_.size() + number.size() + symbol.size() > widest_line) {
        out_ << line_ << "\n";
        line_ = prefix_;
    }
    for (const char c : number) line_ += c;
    for (const char c : symbol) line_ += c;
}

void RunEncoder::add(Point start, std::int64_t length, std::string_view symbol) {
    if (start != at_ || symbol != pending_symbol_) {
        emit(std::exchange(pending_, 0), pending_symbol_);
        emit(start.y - at_.y, "$");
        emit(start.y == at_.y ? start.x - at_.x : start.x, dead_);
        if (symbol != pending_symbol_) pending_symbol_ = symbol;
    }
    pending_ += length;
    at_ = {start.x + length, start.y};
}

void RunEncoder::finish() {
    emit(pending_, pending_symbol_);
    emit(1, "!");
    out_ << line_ << "\n";
}

} // namespace damier::life
