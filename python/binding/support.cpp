#include "binding/support.hpp"

#include <sstream>
#include <thread>

namespace damier::python {

// A large number crosses in two halves, since Python limits the length of one in decimal.
BigInt to_big_int(nb::handle integer) {
    const auto whole = nb::steal<nb::int_>(PyNumber_Index(integer.ptr()));
    if (!whole.is_valid()) throw nb::python_error();
    if (std::int64_t small = 0; nb::try_cast(whole, small)) return small;
    const int half = nb::cast<int>(whole.attr("bit_length")()) / 2;
    const nb::object high = whole >> nb::int_(half);
    return (to_big_int(high) << half) + to_big_int(whole - (high << nb::int_(half)));
}

nb::object from_big_int(const BigInt& value) {
    if (const auto small = value.to_int64()) return nb::int_(*small);
    const int half = value.bit_width() / 2;
    const BigInt high = value >> half;
    return (from_big_int(high) << nb::int_(half)) + from_big_int(value - (high << half));
}

std::uint64_t seed_or_fresh(std::optional<std::uint64_t> seed) {
    if (seed) return *seed;
    return nb::cast<std::uint64_t>(nb::module_::import_("random").attr("getrandbits")(32));
}

Rect to_rect(const Area& area) { return std::make_from_tuple<Rect>(area); }

std::optional<BigArea> from_bounds(const std::optional<Bounds>& bounds) {
    if (!bounds) return std::nullopt;
    return BigArea(bounds->x, bounds->y, bounds->width, bounds->height);
}

Rule to_rule(const RuleOrName& rule) {
    return rule.index() == 0 ? std::get<Rule>(rule) : Rule::parse(std::get<std::string>(rule));
}

Topology to_topology(const std::string& text) {
    return text.empty() ? Topology() : Topology::parse(text);
}

std::vector<Pattern> to_patterns(const Patterns& patterns) {
    std::vector<Pattern> all;
    for (const nb::handle item : patterns) {
        if (!nb::isinstance<Pattern>(item)) {
            throw nb::type_error(tr("item {} of 'patterns' must be Pattern, not {}", all.size(),
                                    nb::inst_name(item).c_str())
                                     .c_str());
        }
        all.push_back(nb::cast<const Pattern&>(item));
    }
    return all;
}

std::pair<Pattern, Rect> pattern_from_array(const ArrayLike& cells) {
    const auto states = nb::cast<nb::ndarray<const std::uint8_t, nb::ndim<2>>>(
        nb::module_::import_("damier._arrays").attr("as_states")(cells));
    const Rect area = Rect::centred(static_cast<std::int64_t>(states.shape(1)),
                                    static_cast<std::int64_t>(states.shape(0)));
    const std::span bytes(states.data(), states.size());
    // An array that is stored by columns is the transpose of one that is stored by rows.
    if (states.stride(1) == 1 || std::min(area.width, area.height) <= 1)
        return {Pattern(Grid::from_states(area, bytes)), area};
    return {flipped(Pattern(Grid::from_states(Rect::centred(area.height, area.width), bytes)),
                    Flip::diagonal),
            area};
}

StateArray to_array(const Grid& grid) {
    const auto array = nb::cast<StateArray>(nb::module_::import_("numpy").attr("empty")(
        nb::make_tuple(grid.height(), grid.width()), "uint8"));
    grid.copy_states({array.data(), array.size()});
    return array;
}

Rect natural_area(const World& world, const std::optional<Bounds>& bounds) {
    if (world.topology.is_finite()) return world.topology.area();
    const auto narrowed = [](const BigInt& value) {
        if (value.bit_width() > 61)
            throw Error(tr("the pattern is too large for an array; name an area"));
        return *value.to_int64();
    };
    const Bounds box = bounds.value_or(Bounds{});
    return {narrowed(box.x), narrowed(box.y), narrowed(box.width), narrowed(box.height)};
}

nb::bytes to_bytes(const Pattern& pattern) {
    const std::string text = released([&](const Monitor& monitor) {
        const auto written = [&](Format format) {
            std::ostringstream out;
            write_pattern(pattern, out,
                          {.format = format, .carries_rule = true, .monitor = monitor});
            return std::move(out).str();
        };
        // Macrocell holds any size in little room, and RLE holds ages and non-viable cells.
        try {
            return written(Format::macrocell);
        } catch (const Error& error) {
            if (error.kind() != Error::Kind::lossy) throw;
            return written(Format::rle);
        }
    });
    return nb::bytes(text.data(), text.size());
}

Pattern from_bytes(const nb::bytes& bytes) {
    const std::string_view text(bytes.c_str(), bytes.size());
    return released([&](const Monitor&) { return parse_pattern(text); });
}

void Unlocked::lock() noexcept {
    try {
        PyEval_RestoreThread(thread_);
    } catch (...) {
        // Python is exiting, and ends a daemon thread by unwinding it, which would abort the
        // process.
        while (true) std::this_thread::sleep_for(std::chrono::hours(1));
    }
}

std::optional<nb::python_error> Unlocked::check_signals() {
    std::optional<nb::python_error> raised;
    lock();
    if (PyErr_CheckSignals() != 0) raised.emplace();
    thread_ = PyEval_SaveThread();
    return raised;
}

void run_released(const std::function<void(const Monitor&, const WarningHandler&)>& work) {
    using Clock = std::chrono::steady_clock;
    // Each look takes the GIL from whatever other threads are doing.
    constexpr auto between_looks = std::chrono::milliseconds(30);
    std::optional<nb::python_error> raised;
    std::vector<std::string> warnings;
    {
        Unlocked unlocked;
        auto next_look = Clock::now() + between_looks;
        const auto carry_on = [&](double) {
            if (raised || Clock::now() < next_look) return !raised;
            if (auto error = unlocked.check_signals()) raised.emplace(std::move(*error));
            next_look = Clock::now() + between_looks;
            return !raised;
        };
        try {
            work(std::ref(carry_on),
                 [&](const std::string& warning) { warnings.push_back(warning); });
        } catch (const Error&) {
            // Work that has no partial result throws when it is stopped.
            if (!raised) throw;
        }
    }
    if (raised) throw nb::python_error(std::move(*raised));
    for (const std::string& warning : warnings) {
        if (PyErr_WarnFormat(PyExc_UserWarning, 1, "%s", warning.c_str()) != 0)
            throw nb::python_error();
    }
}

} // namespace damier::python
