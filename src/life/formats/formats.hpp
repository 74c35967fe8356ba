#pragma once

#include "life/formats/reading.hpp"
#include "life/formats/writing.hpp"

// One file a format. A reader is given text that detection has matched to it.

namespace damier::life {

Pattern read_rle(Reading& reading);
Pattern read_plaintext(Reading& reading);
Pattern read_life105(Reading& reading);
Pattern read_life106(Reading& reading);
Pattern read_grid_file(Reading& reading);
Pattern read_macrocell(Reading& reading);
Pattern read_mcell(Reading& reading);
Pattern read_apgcode(Reading& reading);

void write_rle(const Writing& writing);
void write_plaintext(const Writing& writing);
void write_life106(const Writing& writing);
void write_grid_file(const Writing& writing);
void write_macrocell(const Writing& writing);

bool is_rle_header(std::string_view line);
/// Whether `text` starts like one: `xs`, `xp` or `xq`, a number and `_`.
bool is_apgcode(std::string_view text);

} // namespace damier::life
