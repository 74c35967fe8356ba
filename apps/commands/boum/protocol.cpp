#include "commands/boum/protocol.hpp"

#include "boum/notation.hpp"
#include "boum/solver/solver.hpp"
#include "commands/json.hpp"
#include "core/text.hpp"
#include "plain/line_reader.hpp"

#include <damier/error.hpp>

#include <ostream>

namespace damier::cli {
namespace {

const Json& field(const Json& request, const char* name) {
    if (!request.contains(name)) throw Error(tr("\"{}\" is missing", name));
    return request[name];
}

std::string text_field(const Json& request, const char* name) {
    if (!field(request, name).is_string()) throw Error(tr("\"{}\" must be a string", name));
    return request[name].get<std::string>();
}

std::uint64_t number_field(const Json& request, const char* name) {
    Json value = field(request, name);
    // Some languages write every number with a point.
    if (value.is_number_float() && value >= 1 && value <= 0x1p53 &&
        value == value.get<std::int64_t>())
        value = value.get<std::int64_t>();
    const std::string digits = value.is_string()           ? value.get<std::string>()
                               : value.is_number_integer() ? value.dump()
                                                           : "";
    const auto number = static_cast<std::uint64_t>(parse_integer(digits).value_or(0));
    if (number < 1 || number > boum::max_target)
        throw Error(tr("\"{}\" must be an integer from 1 to 2^62", name));
    return number;
}

boum::Rules read_rules(const Json& request) {
    boum::Rules rules;
    if (request.contains("target")) rules.target = number_field(request, "target");
    if (request.contains("merge")) rules.merge = boum::parse_merge(text_field(request, "merge"));
    if (request.contains("bombs")) {
        if (!request["bombs"].is_boolean()) throw Error(tr("\"bombs\" must be true or false"));
        rules.bombs = request["bombs"].get<bool>();
    }
    return rules;
}

std::optional<boum::Outcome> perform(const boum::Rules& rules, const boum::Position& position,
                                     std::string_view words) {
    if (std::string_view ahead = words; take_word(ahead) == "spawn")
        return boum::spawn(position, boum::parse_spawn(words));
    const boum::Action action = boum::take_action(words);
    if (!trim(words).empty()) throw Error(tr("unexpected {} after the action", quote(trim(words))));
    return boum::play(rules, position, action);
}

Json hint(const Json& request, const boum::Rules& rules, const boum::Position& position) {
    boum::Effort effort;
    if (request.contains("ms")) {
        constexpr double an_hour = 3'600'000;
        const Json& budget = request["ms"];
        if (!budget.is_number() || budget < 0 || budget > an_hour)
            throw Error(tr("\"ms\" must be a number from 0 to 3600000"));
        effort.seconds = budget.get<double>() / 1000;
    }
    const auto action = boum::Solver({rules, position.board.width(), position.board.height()})
                            .choose(position, effort);
    return action ? Json{{"action", boum::to_text(*action)}} : Json{{"legal", false}};
}

Json answer(std::string_view line) {
    const auto flat = [](int depth, Json::parse_event_t, Json&) {
        if (depth > 16) throw Error(tr("the request is nested too deeply"));
        return true;
    };
    const Json request = Json::parse(line, flat, /*allow_exceptions=*/false);
    if (!request.is_object()) throw Error(tr("a request is one JSON object on one line"));
    const boum::Rules rules = read_rules(request);
    const boum::Position position{boum::parse_board(text_field(request, "board")),
                                  number_field(request, "max")};
    const std::string action = text_field(request, "action");
    if (trim(action) == "hint") return hint(request, rules, position);
    const auto outcome = perform(rules, position, action);
    if (!outcome) return {{"legal", false}};

    const auto& [board, max] = outcome->position;
    Json reply{{"legal", true},
               {"board", boum::to_text(board)},
               {"max", json_integer(max)},
               {"status", boum::to_text(outcome->status)}};
    if (outcome->status == boum::Status::spawn) {
        for (const auto& [tile, percent] : boum::odds(rules, max))
            reply["odds"][symbol(tile)] = percent / 100.0;
    }
    return reply;
}

} // namespace

void answer_requests(std::istream& in, std::ostream& out) {
    const InEnglish protocol;
    // Ends with the input, of which each turn takes a line, or when nothing can be written.
    for (plain::LineReader requests(in); out;) {
        Json reply;
        try {
            const auto line = requests.next();
            if (!line) return;
            reply = answer(*line);
        } catch (const Error& error) {
            reply = {{"error", error.what()}};
        }
        out << reply.dump() << '\n' << std::flush;
    }
}

} // namespace damier::cli
