#include "binding/support.hpp"

namespace damier::python {
namespace {

template <class Record, class Value> struct Field {
    const char* name;
    Value Record::* member;
    const char* about;
};

template <class Value> auto to_saved(const Value& value) {
    if constexpr (std::is_enum_v<Value>) {
        return static_cast<int>(value);
    } else {
        return value;
    }
}

/// A record's hash leaves out its counts of objects, since a dict has no hash.
template <class Value> auto hashed_part(const Value& value) {
    if constexpr (std::is_assignable_v<Value&, ObjectCounts>) {
        return 0;
    } else {
        return to_saved(value);
    }
}

/// A class whose fields can be read, compared and pickled. An enumeration is read by its name.
template <class Record, class... Values>
nb::class_<Record> bind_record(nb::module_& module, const char* name, const char* about,
                               Field<Record, Values>... fields) {
    nb::class_<Record> type(module, name, about);
    const auto add = [&]<class Value>(Field<Record, Value> field) {
        type.def_prop_ro(
            field.name,
            [member = field.member](const Record& self) {
                if constexpr (std::is_enum_v<Value>) {
                    return to_string(self.*member);
                } else {
                    return self.*member;
                }
            },
            nb::rv_policy::move, field.about);
    };
    (add(fields), ...);
    const auto values_of = [fields...](const Record& self) {
        return nb::make_tuple(to_saved(self.*fields.member)...);
    };
    def_pickle(type, values_of, [fields...](const nb::tuple& saved) {
        // Fields are only ever added at the end, so an older pickle has fewer.
        Record record;
        std::size_t index = 0;
        const auto restore = [&]<class Value>(Value& value) {
            if (index < saved.size())
                value = static_cast<Value>(nb::cast<decltype(to_saved(value))>(saved[index++]));
        };
        (restore(record.*fields.member), ...);
        return record;
    });
    def_equality(
        type,
        [values_of](const Record& a, const Record& b) { return values_of(a).equal(values_of(b)); },
        [fields...](const Record& self) {
            return nb::hash(nb::make_tuple(hashed_part(self.*fields.member)...));
        });
    type.def("__repr__", [name, names = std::vector{fields.name...}](const Record& self) {
        nb::list items;
        for (const char* field : names)
            items.append(nb::str("{}={!r}").format(field, nb::find(self).attr(field)));
        return nb::str("{}({})").format(name, nb::str(", ").attr("join")(items));
    });
    return type;
}

template <class Record, class Value>
Field<Record, Value> field(const char* name, Value Record::* member, const char* about) {
    return {name, member, about};
}

void bind_findings(nb::module_& module) {
    using Cycle = CycleStatistics;
    bind_record(
        module, "Object", "A part of a pattern.",
        field("pattern", &Object::pattern, "Its cells, where they lie."),
        field("apgcode", &Object::apgcode, "Its name in a census; empty if it does not repeat."),
        field("period", &Object::period, "0 if it does not repeat."),
        field("dx", &Object::dx, "Rightward movement in a period."),
        field("dy", &Object::dy, "Downward movement in a period."));
    bind_record(
        module, "CycleStatistics", "The figures of a cycle, as in a wiki's infobox.",
        field("heat", &Cycle::heat, "How many cells change in a generation, on average."),
        field("volatility", &Cycle::volatility,
              "Of the cells that ever live, the share that change."),
        field("strict_volatility", &Cycle::strict_volatility,
              "The share that have the whole period."),
        field("mod", &Cycle::mod, "Generations until it comes back, perhaps turned or flipped."),
        field("min_population", &Cycle::min_population, "Over all phases."),
        field("max_population", &Cycle::max_population, "Over all phases."),
        field("width", &Cycle::width, "The width of the box around all phases."),
        field("height", &Cycle::height, "The height of that box."),
        field("min_rule", &Cycle::min_rule,
              "The least isotropic rule under which it does the same."),
        field("max_rule", &Cycle::max_rule, "The greatest such isotropic rule."),
        field("min_totalistic_rule", &Cycle::min_totalistic_rule, "The least such B/S rule."),
        field("max_totalistic_rule", &Cycle::max_totalistic_rule, "The greatest such B/S rule."));
    bind_record(
        module, "Emitter", "The part of a growing pattern that repeats.",
        field("kind", &Emitter::kind, "`gun`, `puffer` or `rake`."),
        field("period", &Emitter::period, "Its true period."),
        field("dx", &Emitter::dx, "Rightward movement in a period."),
        field("dy", &Emitter::dy, "Downward movement in a period."),
        field("output", &Emitter::output, "How many of each apgcode it puts out in a period."));
    bind_record(
        module, "Analysis", "What a pattern does. `str` says it in a sentence.",
        field("kind", &Analysis::kind,
              "`dies`, `still`, `oscillator`, `spaceship`, `settles`, `grows` or `unknown`."),
        field("delay", &Analysis::delay, "The first generation of the cycle."),
        field("period", &Analysis::period,
              "The cells' period, or for `settles` and `grows` the population's."),
        field("dx", &Analysis::dx, "Rightward movement in a period."),
        field("dy", &Analysis::dy, "Downward movement in a period."),
        field("growth", &Analysis::growth, "Cells gained in a period."),
        field("population", &Analysis::population, "At `delay`."),
        field("apgcode", &Analysis::apgcode, "The code of a cycle on the plane, or empty."),
        field("exact", &Analysis::exact, "Whether the finding is proved for all time."),
        field("searched", &Analysis::searched,
              "Unless it is exact, up to which generation it was checked."),
        field("statistics", &Analysis::statistics, "The figures of a cycle or a proved gun."),
        field("emitter", &Analysis::emitter, "What makes a growing pattern grow."),
        field("lifespan", &Analysis::lifespan,
              "The first generation at which it is its final objects."),
        field("objects", &Analysis::objects, "How many of those have each apgcode."),
        field("limit", &Analysis::limit,
              "What ended a search that proved nothing, such as `generations` or `cells`."),
        field("meeting", &Analysis::meeting,
              "Unless it is exact, about when objects are due to meet."))
        .def_prop_ro("speed", speed_of, "Such as `c/4 diagonal`; empty for what does not move.")
        .def(
            "__str__", [](const Analysis& self) { return describe(self); },
            nb::call_guard<InEnglish>());
}

using SharedCensus = Guarded<Census>;

template <class Value>
std::map<std::string, Value> by_code(SharedCensus& self, Value Census::Entry::* member) {
    std::map<std::string, Value> values;
    for (const auto& [code, entry] : self.get().objects) values.emplace(code, entry.*member);
    return values;
}

void bind_census(nb::module_& module) {
    using Path = std::filesystem::path;
    nb::class_<SharedCensus> type(
        module, "Census", "What soups leave. The seed of each is the root and then its index.");
    type.def(
            "__init__",
            [](SharedCensus* self, const std::string& root, const RuleOrName& rule,
               const std::string& symmetry) {
                Census census{root, to_rule(rule), symmetry};
                take_census(census, 0);
                new (self) SharedCensus(census);
            },
            "root"_a, nb::kw_only(), "rule"_a = "B3/S23", "symmetry"_a = "C1")
        .def(
            "run",
            [](SharedCensus& self, std::uint64_t soups, std::uint8_t threads) {
                self.use_released([&](Census& census, const Monitor& monitor) {
                    return take_census(census, soups, {.threads = threads, .monitor = monitor});
                });
            },
            "soups"_a, nb::kw_only(), "threads"_a = 0,
            "Counts soups until it has that many. Ctrl-C keeps those so far.")
        .def_prop_ro(
            "root", [](SharedCensus& self) { return self.get().root; },
            "What each seed starts with.")
        .def_prop_ro(
            "rule", [](SharedCensus& self) { return self.get().rule; }, "What the soups run under.")
        .def_prop_ro(
            "symmetry", [](SharedCensus& self) { return self.get().symmetry; },
            "The soups' symmetry.")
        .def_prop_ro(
            "soups", [](SharedCensus& self) { return self.get().soups; },
            "How many have been counted.")
        .def_prop_ro(
            "objects", [](SharedCensus& self) { return by_code(self, &Census::Entry::count); },
            "How many have each apgcode.")
        .def_prop_ro(
            "samples", [](SharedCensus& self) { return by_code(self, &Census::Entry::samples); },
            "The first ten soups that have each.")
        .def(
            "haul", [](SharedCensus& self) { return haul_of(self.get()); },
            "The census as apgsearch writes it.")
        .def(
            "save", [](SharedCensus& self, const Path& path) { save_census(self.get(), path); },
            "path"_a, "Writes a checkpoint, which the program reads too.")
        .def_static(
            "load", [](const Path& path) { return SharedCensus(load_census(path)); }, "path"_a,
            "Reads a saved census.");
    def_pickle(
        type,
        [](SharedCensus& self) {
            const Census& census = self.get();
            return std::tuple(census.root, census.rule, census.symmetry, census.soups,
                              by_code(self, &Census::Entry::count),
                              by_code(self, &Census::Entry::samples));
        },
        [](const auto& saved) {
            const auto& [root, rule, symmetry, soups, counts, samples] = saved;
            Census census{root, rule, symmetry, soups};
            for (const auto& [code, count] : counts)
                census.objects[code] = {count, samples.at(code)};
            return SharedCensus(census);
        });
}

} // namespace

void bind_analysis(nb::module_& module) {
    bind_findings(module);
    bind_census(module);
    module
        .def(
            "analyze",
            [](const Pattern& pattern, std::int64_t max_generations, std::int64_t max_cells) {
                return released([&](const Monitor& monitor) {
                    return analyze(pattern, {.max_generations = max_generations,
                                             .monitor = monitor,
                                             .max_cells = max_cells});
                });
            },
            "pattern"_a, nb::kw_only(), "max_generations"_a = AnalysisOptions().max_generations,
            "max_cells"_a = AnalysisOptions().max_cells,
            "Runs a copy of the pattern until its fate is known.")
        .def(
            "census_of",
            [](const Patterns& patterns, std::uint8_t threads) {
                const std::vector<Pattern> all = to_patterns(patterns);
                return SharedCensus(released([&](const Monitor& monitor) {
                    return census_of(all, {.threads = threads, .monitor = monitor});
                }));
            },
            "patterns"_a, nb::kw_only(), "threads"_a = 0,
            "The census of what the patterns leave. Its samples are their indices.")
        .def("common_name", common_name, "apgcode"_a, nb::call_guard<InEnglish>(),
             "Such as `block`; empty if it has no well-known name.");
}

} // namespace damier::python
