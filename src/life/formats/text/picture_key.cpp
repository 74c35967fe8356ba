#include "life/formats/text/picture_key.hpp"

#include "core/unicode.hpp"
#include "life/model/grid_text.hpp"

namespace damier::life {
namespace {

constexpr std::u32string_view dead_symbols = U".,·∙⋅□▢◻◽▫⬜☐○◯◦░⚪";
/// These symbols are dead in a picture that has none of the above.
constexpr std::u32string_view fallback_dead_symbols = U"-_0b~⬛";
constexpr std::u32string_view plaintext_live_symbols = U"Oo*";
constexpr std::u32string_view other_live_symbols = U"Xx#@+&■◼◾▪⬛█▓▒●•⬤⚫";
/// This follows a character to ask for its emoji, and takes no room.
constexpr char32_t emoji_selector = U'\uFE0F';
/// More different characters than this are prose.
constexpr std::size_t most_symbols = 32;

bool is_among(char32_t character, std::u32string_view set) {
    return set.find(character) != std::u32string_view::npos;
}

bool is_blank(char32_t character) {
    return character < 0x80 && is_space(static_cast<char>(character));
}

bool is_age(char32_t character) { return character >= U'2' && character <= U'0' + Cell::max_age; }

/// Maps characters that any reader would take for one another to the same one.
char32_t family_of(char32_t character) {
    if (is_among(character, plaintext_live_symbols)) return U'O';
    return character == U'x' ? U'X' : character;
}

bool is_worded_hash_line(std::string_view content) {
    return content.starts_with('#') && std::ranges::any_of(content, [](char c) {
               return (to_lower(c) >= 'a' && to_lower(c) <= 'z') || is_digit(c);
           });
}

} // namespace

PictureLines::PictureLines(std::string_view text) : text_(text) {
    const std::string_view top = trim(first_line(trim(text)));
    if (holds_only(top, "#")) border_width_ = top.size();
    bool follows_comment = false;
    for (std::string_view rest = trim(opening_lines(text)); trim(rest).starts_with('#');) {
        const std::string_view line = trim(take_line(rest));
        const bool closes_banner = follows_comment && line == top;
        follows_comment = is_worded_hash_line(line) && has_words(line);
        if (follows_comment || closes_banner) heading_ = {text.begin(), line.end()};
    }
    bool has_hash_comment = false;
    for (std::string_view rest = opening_lines(text); !rest.empty();) {
        const std::string_view content = trim(take_line(rest));
        is_framed_ |= unframed(content).size() < content.size();
        has_hash_comment |= is_worded_hash_line(content);
        draws_with_hashes_ |= content.size() > 1 && !is_comment(content) &&
                              content.find('#') != std::string_view::npos;
    }
    draws_with_hashes_ |= !has_hash_comment;

    std::string_view below = text;
    for (std::string_view rest = text; !rest.empty(); below = rest) {
        if (const auto content = trim(take_line(rest)); !content.empty() && !is_comment(content))
            break;
    }
    // Its first line may be a row such as `1x1`.
    std::string_view after = below;
    const std::string_view first = trim(take_line(after));
    // A row of ages is as long as the next.
    const bool is_row = std::ranges::all_of(first, is_age) &&
                        first.size() == trim(first_line(after)).size() && first.size() > 1;
    if (first.find_first_of("023456789") != std::string_view::npos && !is_row)
        size_ = take_size(below);
}

bool PictureLines::is_comment(std::string_view content) const {
    if (!content.empty() && !heading_.empty() && content.begin() < heading_.end()) return true;
    if (content.size() > 2 && content.size() == border_width_ && content.ends_with('#') &&
        holds_only(content, "#.oOxX*@"))
        return false;
    return content.starts_with('!') || is_worded_hash_line(content) ||
           (content == "#" && !draws_with_hashes_);
}

void PictureLines::for_each(const std::function<void(std::string_view)>& on_row,
                            const std::function<void(std::string_view)>& on_comment) const {
    bool has_begun = false;
    for (std::string_view rest = text_; !rest.empty();) {
        const std::string_view line = take_line(rest);
        const std::string_view content = trim(line);
        if (has_begun && closes_a_quotation(content)) return;
        if (is_comment(content)) {
            // In plaintext, a blank line below the comments is a row.
            has_begun |= content.starts_with('!');
            if (on_comment) on_comment(content);
        } else if (size_ && line.begin() < size_->text.end()) {
            has_begun = false;
        } else if (!(is_framed_ && is_frame_line(line)) && (has_begun || !content.empty())) {
            has_begun = true;
            on_row(unframed(line));
        }
    }
}

PictureKey::PictureKey(const PictureLines& lines) {
    lines.for_each([this](std::string_view row) { add_row(row); },
                   [this](std::string_view comment) {
                       has_comments_ = true;
                       says_none_live_ |= comment == no_live_cells_note;
                   });
    sort_out_symbols();
}

std::int64_t PictureKey::columns_of(char32_t character) {
    // `$` is Golly's shorthand for ten dead cells.
    return character == U'$' ? 10 : character == emoji_selector ? 0 : 1;
}

void PictureKey::add_row(std::string_view row) {
    ++lines_;
    std::string_view rest = trim(row);
    if (rest.empty()) return;
    if (rows_ == 0) first_row_ = rest;
    const std::int64_t start = rest.begin() - row.begin();
    repeats_rows_ &= rows_ % 2 == 0 || (rest == last_row_ && start == last_start_);
    last_row_ = rest;
    last_start_ = start;
    if (const std::size_t tab = rest.find('\t'); tab < rest.size() && first_tab_.empty())
        first_tab_ = rest.substr(tab, 1);
    std::int64_t length = 0;
    for (char32_t previous = U','; !rest.empty();) {
        const std::string_view here = rest;
        const char32_t character = take_character(rest);
        if (character == emoji_selector) continue;
        const bool is_second = length % 2 == 1;
        alternates_ &= is_blank(character) == is_second;
        pairs_ &= !is_second || character == previous;
        marks_touch_ |= character != U',' && previous != U',';
        previous = character;
        length += columns_of(character);
        if (is_blank(character) || character == U'$') {
            std::string_view& first = character == U'$' ? first_dollar_ : first_gap_;
            if (first.empty()) first = here.substr(0, 1);
        } else if (const auto known = std::ranges::find(marks_, character, &Symbol::character);
                   known != marks_.end()) {
            ++known->uses;
        } else if (marks_.size() <= most_symbols) {
            marks_.push_back({character, first_character(here), 1});
        }
    }
    const bool is_in_step = rows_ == 0 || (start - indentation_) % 2 == 0;
    alternates_ &= is_in_step;
    pairs_ &= is_in_step && length % 2 == 0;
    if (rows_ > 0 && first_uneven_row_.empty() &&
        (start != indentation_ || start + length != right_))
        first_uneven_row_ = last_row_;
    indentation_ = std::min(indentation_, start);
    right_ = std::max(right_, start + length);
    height_ = lines_;
    ++rows_;
}

void PictureKey::sort_out_symbols() {
    const auto take_dead = [&](std::u32string_view candidates) {
        const auto found = std::ranges::max_element(marks_, {}, [&](const Symbol& symbol) {
            return is_among(symbol.character, candidates) ? symbol.uses : 0;
        });
        if (found == marks_.end() || !is_among(found->character, candidates)) return;
        dead_ = *found;
        marks_.erase(found);
    };
    take_dead(dead_symbols);
    for (const char32_t& character : fallback_dead_symbols) {
        if (!dead_ && marks_.size() > 1) take_dead({&character, 1});
    }
    is_printed_grid_ = is_printed_grid();
}

bool PictureKey::is_printed_grid() const {
    std::int64_t live = 0;
    std::int64_t aged = 0;
    std::int64_t blocked = 0;
    for (const auto& [character, first_use, uses] : marks_) {
        if (character != U'O' && character != U'X' && !is_age(character)) return false;
        (character == U'O' ? live : character == U'X' ? blocked : aged) += uses;
    }
    if ((has_comments_ && !says_none_live_) || !dead_ || dead_->character != U'.' ||
        !first_uneven_row_.empty() || (!first_gap_.empty() && !alternates_))
        return false;
    // A column of decimal numbers has only digits and dots too, but one dot a row.
    return aged > 0 ? live + blocked > 0 || dead_->uses >= aged || dead_->uses != rows_
                    : blocked > 0 && (live > 0 || says_none_live_);
}

bool PictureKey::has_ages() const {
    return is_printed_grid_ && std::ranges::any_of(marks_, is_age, &Symbol::character);
}

Code PictureKey::code_of(char32_t character) const {
    if (std::ranges::find(marks_, character, &Symbol::character) == marks_.end()) return 0;
    if (!is_printed_grid_ || character == U'O') return alive_code;
    return character == U'X' ? blocked_code : code_of_age(static_cast<int>(character - U'0'));
}

bool PictureKey::is_plaintext() const {
    return (!dead_ || dead_->character == U'.') && !is_spaced() && first_dollar_.empty() &&
           std::ranges::all_of(marks_, [](const Symbol& symbol) {
               return is_among(symbol.character, plaintext_live_symbols);
           });
}

bool PictureKey::is_usual(const Symbol& symbol) const {
    if (is_printed_grid_ || is_among(symbol.character, plaintext_live_symbols)) return true;
    if (is_among(symbol.character, other_live_symbols)) return !says_none_live_;
    // Any one character may draw the cells, in several rows and on a ground of something else.
    if (rows_ < 2 || !dead_ || marks_.size() > 1) return false;
    const char first = symbol.first_use.front();
    // With commas or with a single dot, 0 and 1 are a matrix, perhaps with a slip.
    if (first == '0' || first == '1')
        return dead_->character != U',' && dead_->character != U'0' && dead_->uses > 1;
    return !is_digit(first) && first != '!' && first != '`' && symbol.character != U'\uFFFD' &&
           !is_among(symbol.character, dead_symbols) &&
           printable(symbol.first_use) == symbol.first_use;
}

double PictureKey::misfit() const {
    double strays = 0;
    double all = dead_ ? static_cast<double>(dead_->uses) : 0;
    for (const Symbol& symbol : marks_) {
        all += static_cast<double>(symbol.uses);
        strays += is_usual(symbol) ? 0 : static_cast<double>(symbol.uses);
    }
    // Zeros among commas or spaces fit a matrix better than they do a picture.
    const bool has_zeros = dead_ && dead_->character == U'0';
    return all == 0 || has_zeros || marks_.size() > most_symbols ? 1 : strays / all;
}

bool PictureKey::is_spaced() const { return alternates_ && !first_gap_.empty() && dead_; }

bool PictureKey::is_doubled() const {
    return pairs_ && marks_.size() == 1 && marks_.front().character == U'█';
}

Size PictureKey::size() const {
    return {ceil_div(right_ - indentation(), columns_per_cell()), height_};
}

void PictureKey::check_symbols(const Reading& reading) const {
    const auto stray =
        std::ranges::find_if_not(marks_, [&](const Symbol& symbol) { return is_usual(symbol); });
    if (stray == marks_.end() || (marks_.size() == 1 && reading.is_format_named())) return;
    reading.fail(stray->first_use, tr("unexpected {} in a row of cells, which are . and O or *",
                                      quote(stray->first_use)));
}

void PictureKey::check(const Reading& reading) const {
    check_symbols(reading);
    const bool has_ground = dead_ || (!first_gap_.empty() && !alternates_);
    const auto rival = std::ranges::find_if(marks_, [&](const Symbol& symbol) {
        const char32_t first = marks_.front().character;
        return has_ground ? family_of(symbol.character) != family_of(first)
                          : symbol.character != first;
    });
    if (rival != marks_.end() && !is_printed_grid_) {
        const std::string first = quote(marks_.front().first_use);
        const std::string second = quote(rival->first_use);
        reading.fail(rival->first_use, has_ground ? tr("cannot tell whether both {} and {} are "
                                                       "live cells; write each live one as \"O\"",
                                                       first, second)
                                                  : tr("cannot tell whether {} or {} marks the "
                                                       "live cells; write the dead ones as \".\"",
                                                       first, second));
    }
    if (!reading.is_format_named()) check_layout(reading);
}

void PictureKey::check_layout(const Reading& reading) const {
    const char32_t ground = dead_ ? dead_->character : U' ';
    // Below comments, or beside `b`, a `$` ends a row of RLE.
    if (!first_dollar_.empty() && (has_comments_ || marks_.empty() || (ground != U'.' && dead_)))
        reading.fail(first_dollar_,
                     tr("unexpected {} in a row of cells, which are . and O or *", quote("$")));
    if (!first_tab_.empty() && !is_spaced())
        reading.fail(first_tab_, tr("cannot tell how many cells a tab is"));
    if ((has_comments_ || reading.skipped().starts_with('#')) && first_row_ == "#" && dead_)
        reading.fail(
            first_row_,
            tr("cannot tell whether this is a cell or a comment; for a cell, give --from picture"));
    if (marks_.empty() && dead_ && ground != U'.')
        reading.fail(first_row_, tr("expected a pattern, but no cell is alive here"));
    if (is_doubled() && rows_come_in_pairs())
        reading.fail(
            first_row_,
            tr("cannot tell whether a cell is one character or two; for one, give --from picture"));
    if (!first_gap_.empty() && !is_spaced() && ground != U'.' && dead_)
        reading.fail(first_gap_,
                     tr("cannot tell whether a space is a cell, since the dead ones are {}",
                        quote(dead_->first_use)));

    // What could be a matrix must be as neat as one.
    const bool has_digit =
        ground == U'0' || (!marks_.empty() && is_digit(marks_.front().first_use.front()));
    if (has_digit && !first_gap_.empty() && !is_spaced())
        reading.fail(first_gap_, tr("unexpected {} in a row of cells, which are . and O or *",
                                    quote(first_gap_)));
    if ((has_digit || (ground == U',' && !marks_touch_)) && !first_uneven_row_.empty())
        reading.fail(first_uneven_row_, tr("this row is not as long as the one above"));
}

} // namespace damier::life
