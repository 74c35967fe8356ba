#pragma once

#include "life/formats/reading.hpp"
#include "life/formats/writing.hpp"

// Plaintext and Life 1.06 have no place for laws, so those travel in comments that other programs
// pass over: `Rule: B36/S23:T8,8`, and Golly's own `#CXRLE Pos=-3,1 Gen=7` where a pattern's future
// depends on its place or its generation.

namespace damier::life {

/// Writes each of those comments after `marker`, unless any reader would assume the same laws.
void write_law_comments(const Writing& writing, std::string_view marker);

class LawComments {
public:
    explicit LawComments(Reading& reading) : reading_(reading) {}

    /// Takes a comment without its marker. Returns false for one that is only a remark.
    bool read(std::string_view comment);
    /// Takes what follows `#CXRLE`.
    void read_golly_fields(std::string_view fields);
    void set_position(std::string_view x, std::string_view y);

    /// Where the first cell goes, if the file has said.
    [[nodiscard]] const std::optional<std::array<BigInt, 2>>& position() const { return position_; }

private:
    Reading& reading_;
    std::optional<std::array<BigInt, 2>> position_;
    bool has_rule_ = false;
};

/// Removes `key =` from the front of `text`, and returns the key, or nothing if there is none.
std::string_view take_key(std::string_view& text);

} // namespace damier::life
