#include "plain/line_reader.hpp"

#include "core/translate.hpp"

#include <damier/error.hpp>

#include <istream>
#include <limits>
#include <utility>

namespace damier::plain {

std::optional<std::string_view> LineReader::next() {
    if (std::exchange(within_long_line_, false))
        in_.ignore(std::numeric_limits<std::streamsize>::max(), '\n');
    if (in_.getline(line_.data(), std::ssize(line_))) {
        const std::streamsize length = in_.gcount() - (in_.eof() ? 0 : 1);
        return std::string_view(line_.data(), static_cast<std::size_t>(length));
    }
    if (in_.eof() || in_.bad() || in_.gcount() == 0) return std::nullopt;
    in_.clear();
    within_long_line_ = true;
    throw Error(tr("the line is longer than 1 MB"));
}

} // namespace damier::plain
