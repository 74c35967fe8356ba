#include "binding/support.hpp"

#include <sstream>

namespace damier::python {
namespace {

using Path = std::filesystem::path;

template <class Read>
Pattern read_released(const std::optional<RuleOrName>& rule, ReadOptions options, Read read) {
    if (rule)
        options.rule = rule->index() == 0
                           ? to_rule(*rule)
                           : Rule::find(std::get<std::string>(*rule), options.rule_folders);
    Pattern pattern;
    run_released([&](const Monitor&, const WarningHandler& warn) {
        options.on_warning = warn;
        pattern = read(options);
    });
    return pattern;
}

Pattern parse(std::string_view bytes, const std::optional<RuleOrName>& rule,
              const ReadOptions& how = {}) {
    return read_released(rule, how,
                         [&](const ReadOptions& options) { return parse_pattern(bytes, options); });
}

Pattern under(Pattern pattern, const std::optional<RuleOrName>& rule) {
    if (rule) pattern.world.rule = to_rule(*rule);
    // Starting a game checks that the rule has those states.
    return advanced(pattern, 0);
}

std::optional<Format> to_format(const std::optional<std::string>& name) {
    using enum Format;
    if (!name) return std::nullopt;
    return named<Format>(*name, {{"rle", rle},
                                 {"plaintext", plaintext},
                                 {"life106", life106},
                                 {"grid", grid},
                                 {"macrocell", macrocell},
                                 {"csv", csv}});
}

void bind_making(nb::class_<Pattern>& type) {
    const auto no_rule = "rule"_a = nb::none();
    type.def(
            "__init__",
            [](Pattern* self, const std::string& text, const std::optional<RuleOrName>& rule) {
                new (self) Pattern(parse(text, rule));
            },
            "text"_a = "!", nb::kw_only(), no_rule,
            "Reads the text of any format, such as `bo$2bo$3o!`.")
        .def(
            "__init__",
            [](Pattern* self, const Grid& grid, const std::optional<RuleOrName>& rule) {
                new (self) Pattern(under(Pattern(grid), rule));
            },
            "grid"_a, nb::kw_only(), no_rule, "Puts a grid on the plane.")
        .def(
            "__init__",
            [](Pattern* self, const ArrayLike& cells, const std::optional<RuleOrName>& rule) {
                new (self) Pattern(under(pattern_from_array(cells).first, rule));
            },
            "cells"_a, nb::kw_only(), no_rule, "Centres an array of states on the plane.")
        .def_static(
            "random",
            [](std::int64_t width, std::int64_t height, double density,
               std::optional<std::uint64_t> seed, const std::optional<RuleOrName>& rule) {
                Pattern soup = Pattern::random(width, height, density, seed_or_fresh(seed));
                if (rule) soup.world.rule = to_rule(*rule);
                return soup;
            },
            "width"_a, "height"_a, "density"_a = 0.5, "seed"_a = nb::none(), nb::kw_only(), no_rule,
            "The program's `--random`: a torus of that size.")
        .def(
            "replace",
            [](Pattern copy, const std::optional<RuleOrName>& rule,
               const std::optional<std::string>& topology, std::optional<bool> ageing,
               const std::optional<BigInt>& generation, const std::optional<std::string>& name,
               const std::optional<std::string>& author,
               const std::optional<std::vector<std::string>>& comments) {
                if (topology) copy = placed_in(copy, to_topology(*topology));
                copy.world.ageing = ageing.value_or(copy.world.ageing);
                copy.generation = generation.value_or(copy.generation);
                Description& about = copy.description;
                about = {name.value_or(about.name), author.value_or(about.author),
                         comments.value_or(about.comments)};
                return under(std::move(copy), rule);
            },
            nb::kw_only(), no_rule, "topology"_a = nb::none(), "ageing"_a = nb::none(),
            "generation"_a = nb::none(), "name"_a = nb::none(), "author"_a = nb::none(),
            "comments"_a = nb::none(),
            "The same cells, with these changed. If they lie outside a new topology, they move to "
            "its middle.");
}

void bind_properties(nb::class_<Pattern>& type) {
    type.def_prop_ro("population", &Pattern::population, "How many cells are in a non-zero state.")
        .def_ro("generation", &Pattern::generation, "How many steps led here.")
        .def_prop_ro(
            "bounds", [](const Pattern& self) { return from_bounds(self.bounds()); },
            "The x, y, width and height around its cells, if it has any.")
        .def_prop_ro(
            "rule", [](const Pattern& self) { return self.world.rule; }, "What it evolves under.")
        .def_prop_ro(
            "topology", [](const Pattern& self) { return self.world.topology.to_string(); },
            "Golly's grid, such as `T64,48`; empty for the plane.")
        .def_prop_ro(
            "ageing", [](const Pattern& self) { return self.world.ageing; },
            "Whether cells die after age 8.")
        .def_prop_ro(
            "name", [](const Pattern& self) { return self.description.name; },
            "What its file calls it.")
        .def_prop_ro(
            "author", [](const Pattern& self) { return self.description.author; }, "Who found it.")
        .def_prop_ro(
            "comments", [](const Pattern& self) { return self.description.comments; },
            "The other remarks in its file.")
        .def("__bool__", [](const Pattern& self) { return self.population() > 0; })
        .def("__repr__", [](const Pattern& self) {
            return nb::str("<Pattern under {}, generation {}, population {}>")
                .format(self.world.rule.to_string(), self.generation, self.population());
        });
    def_equality(
        type,
        [](const Pattern& a, const Pattern& b) { return a.world == b.world && same_cells(a, b); },
        hash_cells);
    def_pickle(type, to_bytes, from_bytes);
    def_array(type);
}

void bind_transforms(nb::class_<Pattern>& type) {
    const nb::call_guard<Unlocked> unlocked;
    type.def(
            "advance",
            [](const Pattern& self, const BigInt& generations) {
                return released([&](const Monitor& monitor) {
                    return advanced(self, generations, {}, monitor);
                });
            },
            "generations"_a = 1,
            "What it becomes. A negative count goes back, if it is periodic or is made of periodic "
            "objects that have not yet met.")
        .def("shift", shifted, "dx"_a, "dy"_a, unlocked, "Moved right and down.")
        .def("turn", turned, "quarter_turns"_a = 1, unlocked,
             "Turned clockwise about the cell (0, 0).")
        .def(
            "flip",
            [](const Pattern& self, const std::string& mirror) {
                return flipped(self, named<Flip>(mirror, {{"left_right", Flip::left_right},
                                                          {"up_down", Flip::up_down},
                                                          {"diagonal", Flip::diagonal}}));
            },
            "mirror"_a = "left_right", unlocked,
            "Mirrored through the cell (0, 0): `left_right`, `up_down` or `diagonal`.")
        .def(
            "crop",
            [](const Pattern& self, std::int64_t x, std::int64_t y, std::int64_t width,
               std::int64_t height) { return cropped(self, {x, y, width, height}); },
            "x"_a, "y"_a, "width"_a, "height"_a, unlocked, "The cells within that rectangle.")
        .def(
            "__or__", [](const Pattern& a, const Pattern& b) { return a | b; }, nb::is_operator(),
            unlocked)
        .def(
            "__and__", [](const Pattern& a, const Pattern& b) { return a & b; }, nb::is_operator(),
            unlocked)
        .def(
            "__xor__", [](const Pattern& a, const Pattern& b) { return a ^ b; }, nb::is_operator(),
            unlocked)
        .def(
            "__sub__", [](const Pattern& a, const Pattern& b) { return a - b; }, nb::is_operator(),
            unlocked)
        .def(
            "objects",
            [](const Pattern& self, std::int64_t horizon) {
                return released(
                    [&](const Monitor& monitor) { return separate(self, horizon, monitor); });
            },
            "horizon"_a = 256,
            "The still lifes, oscillators and spaceships that it is made of now, and any other "
            "clusters.");
}

void bind_output(nb::class_<Pattern>& type) {
    const auto grid_of = [](const Pattern& self, const std::optional<Area>& area) {
        return self.grid(area ? to_rect(*area) : natural_area(self.world, self.bounds()));
    };
    const auto text_of = [](const Pattern& self, const std::string& format, bool lossy) {
        std::ostringstream out;
        run_released(
            [&, chosen = to_format(format)](const Monitor& monitor, const WarningHandler& warn) {
                write_pattern(
                    self, out,
                    {.format = chosen, .on_warning = warn, .lossy = lossy, .monitor = monitor});
            });
        return out.str();
    };
    type.def("grid", grid_of, "area"_a = nb::none(),
             "The cells of an x, y, width and height; by default, all of them.")
        .def(
            "to_numpy",
            [grid_of](const Pattern& self, const std::optional<Area>& area) {
                return to_array(grid_of(self, area));
            },
            "area"_a = nb::none(), "The cells as an array of states.")
        .def("to_text", text_of, "format"_a = "rle", nb::kw_only(), "lossy"_a = false,
             "The text as `rle`, `plaintext`, `life106`, `grid`, `macrocell` or `csv`.")
        .def(
            "save",
            [](const Pattern& self, const Path& path, const std::optional<std::string>& format,
               bool lossy) {
                run_released([&, chosen = to_format(format)](const Monitor& monitor,
                                                             const WarningHandler& warn) {
                    save_pattern(
                        self, path,
                        {.format = chosen, .on_warning = warn, .lossy = lossy, .monitor = monitor});
                });
            },
            "path"_a, nb::kw_only(), "format"_a = nb::none(), "lossy"_a = false,
            "Atomically, in the format that the extension names. Unless `lossy`, it raises rather "
            "than drop cells, states or the rule.")
        .def(
            "render",
            [](const Pattern& self, const Path& path, const std::string& theme,
               std::optional<int> cell, std::optional<int> pixels, const std::optional<Area>& area,
               std::optional<int> frames, const BigInt& step, int fps) {
                const auto region = area ? std::optional(to_rect(*area)) : std::nullopt;
                released([&](const Monitor& monitor) {
                    return save_picture(self, path,
                                        {theme, cell, pixels, region, frames, step, fps, monitor});
                });
            },
            "path"_a, nb::kw_only(), "theme"_a = "light", "cell"_a = nb::none(),
            "pixels"_a = nb::none(), "area"_a = nb::none(), "frames"_a = nb::none(), "step"_a = 1,
            "fps"_a = 10, "Draws a `.png`, an `.svg` or a looping `.gif`.")
        .def("_repr_png_", [](const Pattern& self) {
            // A notebook's column is some 600 pixels wide, and a small pattern need not fill it.
            const Bounds box = self.bounds().value_or(Bounds{});
            const bool is_small =
                !self.world.topology.is_finite() && std::max(box.width, box.height) < 48;
            const std::string png = released([&](const Monitor& monitor) {
                return picture_of(self, "png",
                                  {.cell = is_small ? std::optional(12) : std::nullopt,
                                   .pixels = 600,
                                   .monitor = monitor});
            });
            return nb::bytes(png.data(), png.size());
        });
}

} // namespace

void bind_patterns(nb::module_& module) {
    nb::class_<Pattern> type(
        module, "Pattern",
        "Cells at one moment, with their laws. It never changes: each method gives a new one. "
        "`|`, `&`, `^` and `-` combine cells as they do sets. x grows rightward, and y downward.");
    bind_making(type);
    bind_properties(type);
    bind_transforms(type);
    bind_output(type);
    bind_building(module, type);

    module
        .def(
            "load_pattern",
            [](const Path& source, const std::optional<RuleOrName>& rule,
               const std::vector<Path>& folders, const std::string& format, bool lossy) {
                return read_released(
                    rule, {.rule_folders = folders, .format = format, .lossy = lossy},
                    [&](const ReadOptions& options) { return open_pattern(source, options); });
            },
            "source"_a, nb::kw_only(), "rule"_a = nb::none(), "rule_folders"_a = nb::tuple(),
            "format"_a = "", "lossy"_a = false,
            "Opens a file of any format, a built-in pattern or an apgcode. `rule` replaces its "
            "own, `format` settles a doubt, and `lossy` lets cells or states be lost.")
        .def(
            "parse_pattern",
            [](const std::variant<std::string, nb::bytes>& contents,
               const std::optional<RuleOrName>& rule, const std::string& format, bool lossy) {
                const auto* bytes = std::get_if<nb::bytes>(&contents);
                return parse(bytes != nullptr ? std::string_view(bytes->c_str(), bytes->size())
                                              : std::get<std::string>(contents),
                             rule, {.format = format, .lossy = lossy});
            },
            "contents"_a, nb::kw_only(), "rule"_a = nb::none(), "format"_a = "", "lossy"_a = false,
            "Reads what could be a file's contents.")
        .def("built_in_names", built_in_names, "The built-in patterns, such as `gosper-gun`.")
        .def(
            "soup",
            [](std::string_view seed, std::string_view symmetry, const RuleOrName& rule) {
                return make_soup(seed, symmetry, to_rule(rule));
            },
            "seed"_a, "symmetry"_a = "C1", nb::kw_only(), "rule"_a = "B3/S23",
            "apgsearch's soup for that seed.");
}

} // namespace damier::python
