#pragma once

#include "life/formats/reading.hpp"
#include "life/formats/writing.hpp"

#include <span>

namespace damier::life {

/// What a format may be able to hold.
enum Feature : unsigned {
    holds_rule = 1,
    holds_position = 2,
    holds_ages = 4,
    holds_non_viable = 8,
    holds_remarks = 16,
    holds_torus = 32, ///< A finite world's size, which is read back as a torus.
    holds_edges = 64, ///< Any topology.
    holds_states = 128,
    holds_generation = 256,
    holds_laws = holds_rule | holds_edges | holds_states | holds_generation,
};

/// All that the rest of damier knows of a format. Its functions may be null, and the signature
/// is looked for from the first character that is no space.
struct FileFormat {
    /// The format's name in JSON.
    std::string_view key;
    /// The format's name in a sentence.
    const char* title;
    /// The extensions are separated by spaces, without dots. Files are saved with the first.
    std::string_view extensions{};
    /// Whether it is recognised and read as bytes, before any decoding.
    bool is_binary = false;
    /// Whether the text starts with what could hardly be anything else.
    bool (*has_signature)(std::string_view text) = nullptr;
    /// Set if a file may have no signature. It gives the share of a text, from 0 to 1, that does
    /// not fit the format. That chooses whose error to report, and never who reads the text.
    double (*misfit)(std::string_view text) = nullptr;
    Pattern (*read)(Reading& reading) = nullptr;

    // The rest is set only for a format that damier writes.
    std::optional<Format> format{};
    std::string_view name{}; ///< A name for it, besides its extension.
    unsigned holds = 0;
    /// Whether it spells out every cell of a finite world, dead or alive.
    bool draws_whole_world = false;
    void (*write)(const Writing& writing) = nullptr;
    /// Whether Golly would read these cells back. Null for a format that is not Golly's.
    bool (*suits_golly)(const Pattern& pattern, const CellBands& cells) = nullptr;

    [[nodiscard]] std::string_view extension() const {
        return extensions.substr(0, extensions.find(' '));
    }
};

// Each is defined in a file of its own.
extern const FileFormat apgcode_format;
extern const FileFormat bmp_format;
extern const FileFormat board_format;
extern const FileFormat checkpoint_format;
extern const FileFormat coordinates_format;
extern const FileFormat dblife_format;
extern const FileFormat gif_format;
extern const FileFormat grid_format;
extern const FileFormat life105_format;
extern const FileFormat life106_format;
extern const FileFormat macrocell_format;
extern const FileFormat matrix_format;
extern const FileFormat mcell_format;
extern const FileFormat plain_netpbm_format;
extern const FileFormat plaintext_format;
extern const FileFormat png_format;
extern const FileFormat raw_netpbm_format;
extern const FileFormat rle_format;
extern const FileFormat rule_file_format;
extern const FileFormat svg_format;
extern const FileFormat text_picture_format;
extern const FileFormat tiff_format;

/// All the formats, in the order in which they are tried.
std::span<const FileFormat* const> file_formats();
/// These are in the order of offer: RLE, which holds everything, and then the rest by extension.
std::vector<const FileFormat*> writable_formats();
/// The extension of each writable format, after `prefix`.
std::vector<std::string> writable_extensions(std::string_view prefix = "");

} // namespace damier::life
