#pragma once

#include "core/storage.hpp"
#include "life/formats/reading.hpp"

// Magnified, ruled or tinted pixels are not cells, so a picture that damier draws ends with a note
// of the cells that it shows. The note has a digest of all that comes before it, which an edit of
// the picture undoes. docs/formats.md has the layout.

namespace damier::life {

enum class PictureFormat { png, gif, svg };

/// Passes on the bytes of a picture, and adds the note before its end.
class NoteWriter {
public:
    NoteWriter(PictureFormat file, const ByteSink& out) : file_(file), out_(out) {}

    void write(std::string_view bytes);
    /// `rle` is empty if the picture does not show each cell.
    void finish(std::string_view rle);

private:
    PictureFormat file_;
    const ByteSink& out_;
    std::string ending_; // The latest bytes, which may be those that close the file.
    std::uint64_t digest_ = 0;
};

/// Nothing if the picture has no note, or has changed since. Throws Error if the note has no cells.
std::optional<Pattern> read_note(Reading& reading, PictureFormat file);

} // namespace damier::life
