// A list of coordinates: the x and y of a live cell on each line, as Xlife writes below `#R` or
// `#A`, and as students' programs and spreadsheets do with no heading at all.

#include "life/formats/formats.hpp"
#include "life/formats/text/drawing.hpp"
#include "life/formats/text/table.hpp"
#include "life/rules/sections.hpp"

#include <unordered_set>

namespace damier::life {
namespace {

std::vector<std::string_view> fields_of_pair(std::string_view line) {
    return split_tokens(line, ",;()[]\"");
}

/// A line holds several pairs if each is in brackets, as Python prints a list.
std::vector<std::string_view> pairs_in(std::string_view line) {
    std::vector<std::string_view> pairs;
    for (std::string_view rest = line; !rest.empty();) {
        const std::size_t end = std::min(rest.find_first_of(")]"), rest.size() - 1) + 1;
        if (!holds_only(rest.substr(0, end), ",;()[]")) pairs.push_back(rest.substr(0, end));
        rest.remove_prefix(end);
    }
    return pairs.empty() && line.find_first_of("[]") == std::string_view::npos ? std::vector{line}
                                                                               : pairs;
}

bool is_remark(std::string_view line) {
    return line.empty() || is_table_comment(line) || line.starts_with("sep=");
}

/// The names of the columns, as `xy` or `yx`. Empty for any other line.
std::string heading_in(std::string_view line) {
    const auto names = fields_of_pair(line.substr(0, 32));
    const std::string both = names.size() == 2 ? to_lower(names[0]) + to_lower(names[1]) : "";
    return both == "xy" || both == "yx" ? both : "";
}

class CoordinateReader {
public:
    explicit CoordinateReader(Reading& reading) : reading_(reading) {}

    Pattern read() && {
        for (std::string_view text = reading_.text(); !text.empty();) {
            const std::string_view line = trim(take_line(text));
            if (is_remark(line)) {
                read_remark(line);
            } else if (points_.empty() && !heading_in(line).empty()) {
                is_declared_ = true;
                has_y_first_ = heading_in(line) == "yx";
            } else if (!closes_a_quotation(line)) {
                for (const std::string_view pair : pairs_in(line)) read_pair(pair);
            }
        }
        if (!reading_.is_format_named()) check_is_a_list();
        CellSink cells = reading_.unclipped_sink();
        for (const Point point : points_) cells.set_run(point, 1, alive_code);
        return reading_.finish(std::move(cells).finish(), offset_.x, offset_.y);
    }

private:
    void read_remark(std::string_view line) {
        if (line.empty() || line.starts_with("sep=")) return;
        const auto words = split_words(line);
        const bool has_offset =
            words.size() == 3 && parse_integer(words[1]) && parse_integer(words[2]);
        if ((words[0] != "#R" && words[0] != "#A") || (words.size() > 1 && !has_offset))
            return keep_comment(reading_, line);
        if (!points_.empty()) reading_.fail(line, tr("a list of coordinates has only one block"));
        is_declared_ = true;
        if (has_offset) offset_ = point_of(words[1], words[2]);
    }

    [[nodiscard]] Point point_of(std::string_view x, std::string_view y) const {
        return {reading_.coordinate(x, translatable("a cell's x")),
                reading_.coordinate(y, translatable("a cell's y"))};
    }

    void read_pair(std::string_view line) {
        auto fields = fields_of_pair(line.substr(0, longest_line));
        if (fields.size() > 2 || line.size() > longest_line)
            reading_.fail(fields.size() > 2 ? fields[2] : line,
                          tr("expected only an x and a y on this line"));
        fields.resize(2, line.substr(line.size()));
        if (has_y_first_) std::swap(fields[0], fields[1]);
        const Point point = point_of(fields[0], fields[1]);
        if (points_.empty()) first_line_ = line;
        points_.push_back(point);
        if (is_declared_ || reading_.is_format_named()) return;
        // Leading zeros and repeats are far more likely in a matrix, or in a list with a slip.
        for (const std::string_view field : fields) {
            if (field.size() > 1 && field.starts_with('0'))
                reading_.fail(field, tr("expected {}, found {}", tr("a coordinate"), quote(field)));
        }
        if (!seen_.insert(point).second)
            reading_.fail(
                line, tr("this cell is listed twice; if that is meant, give --from coordinates"));
        looks_like_rows_ |= line.ends_with(',') || line.ends_with(']');
        is_bracketed_ |= line.ends_with(')') || line.ends_with(']');
    }

    void check_is_a_list() const {
        if (is_declared_) return;
        const auto is_bit = [](Point point) { return Rect{0, 0, 2, 2}.contains(point); };
        const bool is_binary = std::ranges::all_of(points_, is_bit);
        if (points_.size() < (is_binary ? 3U : 2U) ||
            (is_binary && (looks_like_rows_ || is_our_csv())))
            reading_.fail(
                reading_.text(),
                tr("these are too few cells to be sure of; for a list, give --from coordinates"));
        // The second line is not checked, in case it is a grid file's count with a space in it.
        const Rect grid{0, 0, points_[0].x + 1, points_[0].y + 1};
        if (!is_binary && !is_bracketed_ && grid.width > 1 && grid.height > 1 &&
            std::all_of(points_.begin() + (points_.size() > 2 ? 2 : 1), points_.end(),
                        [&](Point point) { return grid.contains(point); })) {
            reading_.fail(
                first_line_,
                tr("this could be the size of a grid or a cell. For a grid file, put the number of "
                   "cells on the next line; for a list of cells, give --from coordinates"));
        }
    }

    /// Whether damier saved this as a CSV two cells wide, before it gave those a final comma.
    [[nodiscard]] bool is_our_csv() const {
        return reading_.name().ends_with(".csv") &&
               reading_.text().find_first_not_of("01,\n") == std::string_view::npos;
    }

    static constexpr std::size_t longest_line = 200;

    Reading& reading_;
    std::vector<Point> points_;
    std::unordered_set<Point, PointHash> seen_;
    std::string_view first_line_;
    Point offset_;
    bool is_declared_ = false;
    bool has_y_first_ = false;
    bool looks_like_rows_ = false;
    bool is_bracketed_ = false;
};

Pattern read_coordinates(Reading& reading) { return CoordinateReader(reading).read(); }

double coordinates_misfit(std::string_view text) {
    Misfit misfit;
    for (text = opening_lines(text); !text.empty();) {
        const std::string_view line = trim(take_line(text));
        if (is_remark(line)) continue;
        if (!heading_in(line).empty()) return 0;
        const auto fields = fields_of_pair(line);
        misfit.add(fields.size() == 2 && std::ranges::all_of(fields, [](auto field) {
                       return parse_integer(field).has_value();
                   }));
    }
    return misfit.share();
}

} // namespace

constinit const FileFormat coordinates_format{.key = "coordinates",
                                              .title = translatable("a list of coordinates"),
                                              .misfit = coordinates_misfit,
                                              .read = read_coordinates};

} // namespace damier::life
