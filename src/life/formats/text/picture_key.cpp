#include "life/formats/text/picture_key.hpp"

#include "core/unicode.hpp"
#include "life/formats/prose.hpp"

namespace damier::life {
namespace {

constexpr std::u32string_view dead_symbols = U".,·∙⋅□▢◻◽▫⬜☐○◯◦░⚪";
/// Dead in a picture that has none of the above.
constexpr std::u32string_view fallback_dead_symbols = U"-_0b~⬛";
constexpr std::u32string_view plaintext_live_symbols = U"Oo*";
constexpr std::u32string_view other_live_symbols = U"Xx#@+10&■◼◾▪⬛█▓▒●•⬤⚫";
/// It follows a character to ask for its emoji, and takes no room.
constexpr char32_t emoji_selector = U'\uFE0F';
/// More different characters than this are prose.
constexpr std::size_t most_symbols = 32;

bool is_among(char32_t character, std::u32string_view set) {
    return set.find(character) != std::u32string_view::npos;
}

bool is_blank(char32_t character) {
    return character < 0x80 && is_space(static_cast<char>(character));
}

/// The same for characters that any reader would take for one another.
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
    if (const std::string_view top = trim(first_line(trim(text))); holds_only(top, "#"))
        border_width_ = top.size();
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
    if (first_line(below).find_first_of("023456789") != std::string_view::npos)
        size_ = take_size(below);
}

bool PictureLines::is_comment(std::string_view content) const {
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
                   [this](std::string_view) { has_comments_ = true; });
    sort_out_symbols();
}

std::int64_t PictureKey::columns_of(char32_t character) {
    // Golly's shorthand for ten dead cells.
    return character == U'$' ? 10 : character == emoji_selector ? 0 : 1;
}

void PictureKey::add_row(std::string_view row) {
    ++lines_;
    std::string_view rest = trim(row);
    if (rest.empty()) return;
    if (rows_ == 0) first_row_ = rest;
    const std::int64_t start = rest.begin() - row.begin();
    std::int64_t length = 0;
    for (char32_t previous = 0; !rest.empty();) {
        const std::string_view here = rest;
        const char32_t character = take_character(rest);
        if (character == emoji_selector) continue;
        const bool is_second = length % 2 == 1;
        alternates_ &= is_blank(character) == is_second;
        pairs_ &= !is_second || character == previous;
        previous = character;
        length += columns_of(character);
        if (is_blank(character)) {
            has_gap_ = true;
            continue;
        }
        ++marks_;
        if (character == U'$') {
            if (first_dollar_.empty()) first_dollar_ = here.substr(0, 1);
        } else if (character == U'.' || (character != U'O' && is_among(character, dead_symbols))) {
            ++dots_;
        } else if (live_.size() <= most_symbols && !is_alive(character)) {
            live_.push_back({character, first_character(here)});
        }
    }
    const bool is_in_step = rows_ == 0 || (start - indentation_) % 2 == 0;
    alternates_ &= is_in_step;
    pairs_ &= is_in_step && length % 2 == 0;
    is_even_ &= rows_ == 0 || (start == indentation_ && start + length == right_);
    indentation_ = std::min(indentation_, start);
    right_ = std::max(right_, start + length);
    height_ = lines_;
    ++rows_;
}

void PictureKey::sort_out_symbols() {
    has_dead_ = dots_ > 0;
    if (has_dead_ || live_.size() < 2) return;
    for (const char32_t character : fallback_dead_symbols) {
        const auto found = std::ranges::find(live_, character, &Symbol::character);
        if (found == live_.end()) continue;
        live_.erase(found);
        has_dead_ = true;
        return;
    }
}

bool PictureKey::is_alive(char32_t character) const {
    return std::ranges::find(live_, character, &Symbol::character) != live_.end();
}

const PictureKey::Symbol* PictureKey::find_stray() const {
    // Any one character may draw the cells on a ground of dots, and any several in a neat block.
    const bool is_neat = is_even_ && !has_gap_ && !has_comments_ && 3 * dots_ >= marks_ &&
                         live_.size() <= most_symbols && !has_words(first_row_);
    const bool takes_any = rows_ > 1 && has_dead_ && (live_.size() == 1 || is_neat);
    const auto stray = std::ranges::find_if(live_, [&](const Symbol& symbol) {
        const char first = symbol.first_use.front();
        // Beside other characters, a digit is a count.
        if (is_digit(first)) return first > '1' || live_.size() > 1;
        if (is_among(symbol.character, plaintext_live_symbols) ||
            is_among(symbol.character, other_live_symbols))
            return false;
        return !takes_any || first == '!' || first == '`' ||
               printable(symbol.first_use) != symbol.first_use;
    });
    return stray != live_.end() ? &*stray : nullptr;
}

const PictureKey::Symbol* PictureKey::find_rival() const {
    const auto rival = std::ranges::find_if(live_, [&](const Symbol& symbol) {
        return family_of(symbol.character) != family_of(live_.front().character);
    });
    return rival != live_.end() ? &*rival : nullptr;
}

bool PictureKey::is_spaced() const { return alternates_ && has_gap_ && has_dead_; }

bool PictureKey::is_doubled() const {
    return pairs_ && live_.size() == 1 && live_.front().character == U'█';
}

Size PictureKey::size() const {
    return {ceil_div(right_ - indentation(), columns_per_cell()), height_};
}

bool PictureKey::is_convincing() const {
    // Below comments, or beside `b`, a `$` ends a row of RLE.
    const bool is_runs = !first_dollar_.empty() && (has_comments_ || (has_dead_ && dots_ == 0));
    return !live_.empty() && find_stray() == nullptr && !is_runs &&
           (rows_ > 1 || !is_digit(live_.front().first_use.front()));
}

void PictureKey::check(const Reading& reading) const {
    if (const Symbol* stray = find_stray()) {
        reading.fail(stray->first_use, tr("unexpected {} in a row of cells, which are . and O or *",
                                          quote(stray->first_use)));
    }
    if (const Symbol* rival = find_rival()) {
        const std::string first = quote(live_.front().first_use);
        if (!has_dead_ && (!has_gap_ || alternates_)) {
            reading.fail(rival->first_use,
                         tr("cannot tell whether {} or {} marks the live cells; write the dead "
                            "ones as \".\"",
                            first, quote(rival->first_use)));
        }
        reading.warn(rival->first_use,
                     tr("read both {} and {} as live cells", first, quote(rival->first_use)));
    } else if (live_.size() > 1 && !has_dead_ && !has_gap_) {
        reading.warn(live_[1].first_use, tr("read both {} and {} as live cells",
                                            quote(live_[0].first_use), quote(live_[1].first_use)));
    }
    if (is_spaced())
        reading.warn(first_row_, tr("read the spaces as separators, not as dead cells"));
    if (is_doubled()) reading.warn(first_row_, tr("read each two characters as one cell"));
    if (!first_dollar_.empty()) {
        reading.warn(first_dollar_, tr("read \"$\" as ten dead cells, as Golly does; for RLE, end "
                                       "the text with \"!\""));
    }
}

} // namespace damier::life
