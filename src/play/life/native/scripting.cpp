#include "play/life/scripting.hpp"

#include "core/unicode.hpp"
#include "life/model/access.hpp"
#include "life/model/tree_algebra.hpp"
#include "life/rules/body.hpp"
#include "play/life/editing.hpp"
#include "play/life/view.hpp"
#include "play/script_host.hpp"
#include "play/wording.hpp"

#include <damier/transforms.hpp>

#include <sstream>

namespace damier::play {
namespace {

/// A script prints this comment to have its cells take the place of those that it was given.
constexpr std::string_view replacing_comment = "damier: replace";

std::string name_of(const Script& script) {
    return printable(std::string_view(script.path).substr(script.path.rfind('/') + 1));
}

/// Double quotes keep spaces within a word, and nothing else is special.
std::vector<std::string> words_of(const std::string& text) {
    std::vector<std::string> words;
    bool is_quoted = false;
    for (bool is_in_word = false; const char next : text) {
        const bool was_in_word = std::exchange(is_in_word, is_quoted || !is_space(next));
        if (is_in_word && !was_in_word) words.emplace_back();
        is_quoted ^= next == '"';
        if (is_in_word && next != '"') words.back() += next;
    }
    if (is_quoted) throw Error(tr("a quotation mark is not closed"));
    return words;
}

std::string last_lines(const std::string& bytes, std::size_t count) {
    const std::string text = decode_text(bytes);
    const std::vector<std::string_view> lines = split(trim(text), '\n');
    std::string last;
    for (const std::string_view line : std::span(lines).last(std::min(count, lines.size()))) {
        constexpr std::size_t longest_line = 400;
        last += printable(line.substr(0, longest_line)) + '\n';
    }
    return std::string(trim(last));
}

/// The cells that a script is given, and where they came from.
struct Handover {
    Pattern cells;
    Rect area;
    Point origin; ///< The script's cell (0, 0) is this one of the world.
};

Handover hand_over(const LifeDocument& document, Point middle) {
    Pattern world = document.whole();
    // No comment of a pattern may reach the script, which could print it back as a request.
    world.description = {};
    std::optional<Rect> area = document.selection();
    if (!area && world.world.topology != Topology())
        return {world, world.world.topology.area(), {}};
    if (!area) area = to_rect(stored_bounds(world).value_or(Bounds{middle.x, middle.y, 0, 0}));
    if (!area) throw Error(tr("the world is too large for a script; select a part of it"));
    Point origin{area->x, area->y};
    if (!life::allows_shift(world.world.rule, origin)) origin = {origin.x & ~1, origin.y & ~1};
    return {shifted(Piece(world, *area).pattern(), -origin.x, -origin.y), *area, origin};
}

void show_result(RunState& state, const ReadyPaste& paste, Rect cleared) {
    state.document.float_in_place(paste.piece, cleared);
    state.to_show = std::make_shared<const Bounds>(to_bounds(paste.piece.area()).value());
    if (!paste.losses.empty()) state.tell(Notice::Kind::warning, paste.losses);
    if (const BigInt lost = paste.piece.cells_outside(state.document.game().world().topology);
        lost > 0) {
        state.tell(Notice::Kind::warning,
                   tr_n("{} cell lies outside the world, and will be lost.",
                        "{} cells lie outside the world, and will be lost.", lost));
    }
    state.tell(Notice::Kind::guidance, tr("Enter keeps the result, and Esc discards it."));
}

/// Everything that a run of a script needs, so that it shares nothing with the document.
struct ScriptRun {
    const ScriptHost* host;
    const Storage* storage;
    Script script;
    std::vector<std::string> arguments;
    Handover given;
    ReadOptions reading;

    LifeTask operator()(const Monitor& monitor) const {
        ProgramOutcome outcome;
        LifeTask result;
        try {
            outcome = host->run(script, arguments, input_text(monitor), most_text(),
                                [&] { return monitor(0); });
            if (outcome.end == ProgramOutcome::End::killed)
                throw Error(tr("It was ended by signal {}.", outcome.code));
            if (outcome.code != 0) throw Error(tr("It exited with status {}.", outcome.code));
            result = delivery(printed_in(outcome), last_lines(outcome.errors, 1));
        } catch (const Error& error) {
            result = failure(as_sentence(error.what()), outcome);
        }
        if (outcome.end != ProgramOutcome::End::stopped && monitor(0)) return result;
        return [](RunState& state) { state.tell(Notice::Kind::news, tr("Cancelled.")); };
    }

    /// A text is held several times over, and a script may print without end.
    [[nodiscard]] std::uint64_t most_text() const {
        constexpr std::uint64_t usual = std::uint64_t{256} << 20;
        return reading.memory == 0 ? usual : std::min(usual, reading.memory / 8);
    }

    [[nodiscard]] std::string input_text(const Monitor& monitor) const {
        std::ostringstream text;
        const auto carry_on = [&](double) {
            if (text.view().size() > most_text())
                throw Error(tr("the world is too large for a script; select a part of it"));
            return monitor(0);
        };
        write_pattern(given.cells, text,
                      {.memory = reading.memory, .carries_rule = true, .monitor = carry_on});
        return std::move(text).str();
    }

    [[nodiscard]] Pattern printed_in(const ProgramOutcome& outcome) const {
        if (trim(outcome.output.view()).empty()) return {};
        return life::parse_bytes(*storage, outcome.output.view(), tr("its output"), reading);
    }

    [[nodiscard]] LifeTask failure(const std::string& cause, const ProgramOutcome& outcome) const {
        constexpr std::size_t most_lines = 10;
        std::string text = last_lines(outcome.errors, most_lines);
        const std::string advice =
            tr("Install damier's Python module, and set DAMIER_PYTHON to the Python that has it.");
        text += "\n\n" + (text.ends_with("No module named 'damier'") ? advice : cause);
        const auto report = std::make_shared<const Form>(
            Form{"script_failed", tr("{} failed", name_of(script)), std::string(trim(text))});
        return [report](RunState& state) {
            state.tell(Notice::Kind::refusal, report->title + '.');
            state.report = report;
        };
    }

    [[nodiscard]] LifeTask delivery(const Pattern& printed, const std::string& remark) const {
        const bool replaces =
            std::ranges::count(printed.description.comments, replacing_comment) > 0;
        std::optional<ReadyPaste> paste;
        if (stored_bounds(printed)) {
            paste = prepare_paste(printed, given.cells);
            paste->piece.move_by(given.origin);
        }
        return [=, area = given.area, generation = given.cells.generation](RunState& state) {
            LifeDocument& document = state.document;
            // The runner drops a job when the world is edited, but not when it runs.
            if (document.game().generation() != generation)
                throw Error(tr("the world ran on during the script, so its result was dropped"));
            state.pause();
            if (!remark.empty()) state.tell(Notice::Kind::news, remark);
            if (paste) return show_result(state, *paste, replaces ? area : Rect{});
            if (replaces)
                document.replace_cells([&](const Pattern& world) {
                    return outside(*life::Access::tree(world), area);
                });
            if (remark.empty()) state.tell(Notice::Kind::news, tr("The script printed no cells."));
        };
    }
};

LifeTask starting(const Host& host, const Script& script, const std::vector<std::string>& arguments,
                  Point middle) {
    return [=](RunState& state) {
        LifeDocument& document = state.document;
        state.pause();
        document.put_down();
        state.start({.name = "script",
                     .progress = std::make_shared<Progress>(name_of(script)),
                     .work = ScriptRun{host.scripts, &host.storage, script, arguments,
                                       hand_over(document, middle), document.reading_options()},
                     .revision = document.revision(),
                     .if_dropped = tr("The world was changed, so the script was stopped.")});
        state.tell(Notice::Kind::progress, tr("Running {}; Esc stops it.", name_of(script)));
    };
}

} // namespace

Form script_form(const Host& host, const ScriptChoice& last, Point middle,
                 const std::function<void(const ScriptChoice&, LifeTask)>& take) {
    if (host.scripts == nullptr) throw Error(tr("no script can be run here"));
    const std::vector<Script> scripts = host.scripts->list();
    const std::string folder = printable(host.scripts->players_folder());
    if (scripts.empty()) throw Error(tr("there is no script; put one in {}", folder));

    const bool has_last = std::ranges::count(scripts, last.path, &Script::path) > 0;
    FormField list{FormField::Kind::choice, "script", tr("Script"),
                   has_last ? last.path : scripts.front().path};
    for (const Script& script : scripts) {
        list.options.push_back({script.path, script.summary.empty()
                                                 ? name_of(script)
                                                 : labelled(name_of(script), script.summary)});
    }
    list.hint = tr("Your own go in {}", folder);
    const FormField arguments{.kind = FormField::Kind::text,
                              .name = "arguments",
                              .label = tr("Arguments"),
                              .value = has_last ? last.arguments : "",
                              .hint = tr("You can leave this empty.")};
    const auto act = [=](Form& form) {
        const ScriptChoice choice{form.text_of("script"), form.fields.back().value};
        const auto picked = std::ranges::find(scripts, choice.path, &Script::path);
        if (picked == scripts.end()) throw Error(tr("that is not one of the scripts"));
        form.focus = form.fields.size() - 1;
        take(choice, starting(host, *picked, words_of(choice.arguments), middle));
    };
    return {.name = "script",
            .title = tr("Run a script"),
            .text =
                tr("It is given the selection, or else the world, and what it prints is pasted."),
            .fields = {list, arguments},
            .buttons = {{"ok", tr("OK"), act}}};
}

} // namespace damier::play
