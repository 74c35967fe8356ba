// PBM, PGM and PPM, which students' programs write because it takes no library. P1 to P3 are text,
// and P4 to P6 are the same in bytes.

#include "life/formats/formats.hpp"
#include "life/formats/image/image.hpp"

namespace damier::life {
namespace {

void skip_netpbm_comments(std::string_view& text) {
    while (!text.empty() && (is_space(text.front()) || text.front() == '#')) {
        if (text.front() == '#')
            take_line(text);
        else
            text.remove_prefix(1);
    }
}

std::string_view take_netpbm_word(std::string_view& text) {
    skip_netpbm_comments(text);
    const std::string_view word = text.substr(0, text.find_first_of("# \t\r\n"));
    text.remove_prefix(word.size());
    return word;
}

/// The digit of `P1` to `P6`, or 0 unless a size follows it: `P3` may be a pattern's title.
int netpbm_kind(std::string_view text) {
    if (text.size() < 3 || text[0] != 'P' || text[1] < '1' || text[1] > '6') return 0;
    const int kind = text[1] - '0';
    const bool has_heading = take_netpbm_word(text).size() == 2 &&
                             parse_integer(take_netpbm_word(text)) &&
                             parse_integer(take_netpbm_word(text));
    return has_heading ? kind : 0;
}

class NetpbmReader {
public:
    explicit NetpbmReader(Reading& reading) : reading_(reading), rest_(reading.text()) {
        skip_netpbm_comments(rest_);
        kind_ = netpbm_kind(rest_);
        take_netpbm_word(rest_);
        size_.width = take_number(translatable("a width"), 1, coordinate_limit);
        size_.height = take_number(translatable("a height"), 1, coordinate_limit);
        if (!is_bitmap()) white_ = take_number(translatable("the highest shade"), 1, 0xFFFF);
        // One space comes before the bytes.
        if (is_raw()) take_byte();
    }

    Pattern read() && { return is_bitmap() ? read_bitmap() : read_shades(); }

private:
    [[nodiscard]] bool is_bitmap() const { return kind_ % 3 == 1; }
    [[nodiscard]] bool is_raw() const { return kind_ > 3; }

    std::int64_t take_number(const char* what, std::int64_t least, std::int64_t most) {
        const std::string_view word = take_netpbm_word(rest_);
        const std::int64_t number = reading_.coordinate(word, what);
        if (number < least || number > most)
            reading_.fail(word, tr("expected {}, found {}", tr_marked(what), quote(word)));
        return number;
    }

    unsigned take_byte() {
        if (rest_.empty()) fail_to_decode(reading_, "");
        const auto byte = static_cast<unsigned char>(rest_.front());
        rest_.remove_prefix(1);
        return byte;
    }

    bool take_digit() {
        skip_netpbm_comments(rest_);
        const std::string_view here = rest_;
        const unsigned digit = take_byte();
        if (digit != '0' && digit != '1')
            reading_.fail(here, tr("expected 0 or 1, found {}", quote(first_line(here))));
        return digit == '1';
    }

    Pattern read_bitmap() {
        CellSink cells = reading_.unclipped_sink();
        for (std::int64_t y = 0; y < size_.height; ++y) {
            unsigned byte = 0;
            for (std::int64_t x = 0; x < size_.width; ++x, byte <<= 1) {
                if (is_raw() && x % 8 == 0) byte = take_byte();
                if (is_raw() ? (byte & 0x80) != 0 : take_digit()) cells.add_live({x, y}, 1);
            }
        }
        check_the_rest();
        return reading_.finish_drawing(std::move(cells).finish(), size_);
    }

    /// Scales the shade to 0-255, rounding down so that only white is white.
    std::uint8_t take_shade() {
        std::int64_t shade =
            is_raw() ? take_byte() : take_number(translatable("a shade"), 0, white_);
        if (is_raw() && white_ > 0xFF) shade = (shade << 8) | take_byte();
        return static_cast<std::uint8_t>(std::min(shade, white_) * 0xFF / white_);
    }

    Pattern read_shades() {
        Image image(reading_, size_);
        const bool is_grey = kind_ % 3 == 2;
        for (Image::Pixel& pixel : image.pixels()) {
            pixel.red = take_shade();
            pixel.green = is_grey ? pixel.red : take_shade();
            pixel.blue = is_grey ? pixel.red : take_shade();
        }
        check_the_rest();
        return image.to_pattern(reading_);
    }

    void check_the_rest() {
        skip_netpbm_comments(rest_);
        if (netpbm_kind(rest_) != 0)
            return reading_.warn(tr("read only the first frame of this animation"));
        // A wrong width or height would shear every row.
        if (!rest_.empty()) reading_.lose(tr("the image has more pixels than its size says"));
    }

    Reading& reading_;
    std::string_view rest_;
    int kind_ = 0;
    Size size_{0, 0};
    std::int64_t white_ = 1;
};

Pattern read_netpbm(Reading& reading) { return NetpbmReader(reading).read(); }

bool is_plain_netpbm(std::string_view text) {
    const int kind = netpbm_kind(text);
    return kind >= 1 && kind <= 3;
}
bool is_raw_netpbm(std::string_view bytes) { return netpbm_kind(bytes) > 3; }

} // namespace

constinit const FileFormat plain_netpbm_format{.key = "netpbm",
                                               .title = "Netpbm",
                                               .extensions = "pbm pgm ppm",
                                               .has_signature = is_plain_netpbm,
                                               .read = read_netpbm};
constinit const FileFormat raw_netpbm_format{.key = "netpbm",
                                             .title = "Netpbm",
                                             .is_binary = true,
                                             .has_signature = is_raw_netpbm,
                                             .read = read_netpbm};

} // namespace damier::life
