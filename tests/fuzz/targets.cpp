#include "fuzz/targets.hpp"

#include "boum/record.hpp"
#include "boum/scores.hpp"
#include "boum/solver/weights_file.hpp"
#include "commands/boum/protocol.hpp"
#include "core/gzip.hpp"
#include "core/platform/disk.hpp"
#include "core/text.hpp"
#include "core/unicode.hpp"
#include "life/census/files.hpp"
#include "life/formats/checkpoint/checkpoint.hpp"
#include "life/formats/checkpoint/tree_dump.hpp"
#include "life/model/access.hpp"
#include "life/model/tree_queries.hpp"
#include "life/model/world.hpp"
#include "life/search/search_state.hpp"
#include "play/life/recovery.hpp"
#include "play/preferences.hpp"

#include <damier/damier.hpp>

#include <nlohmann/json.hpp>

#include <bit>
#include <sstream>

namespace damier::fuzz {
namespace {

using namespace std::string_literals;
using life::Access;
using Seeds = std::vector<std::string>;

constexpr std::uint64_t memory = 4 << 20;

void require(bool promise, const std::string& otherwise) {
    if (!promise) throw std::logic_error(otherwise);
}

void require_printable(const std::string& text) {
    require(printable(text) == text, "this could steer a terminal: " + printable(text));
}

/// Nothing if `work` refuses, which it must do with an Error that is fit to print.
template <class Work> auto attempt(Work work) -> std::optional<decltype(work())> {
    try {
        return work();
    } catch (const Error& error) {
        require_printable(error.what());
        return std::nullopt;
    }
}

/// It steps or says why not, and what is saved of it reads back the same.
void exercise(const Pattern& pattern) {
    const Description& about = pattern.description;
    require_printable(about.name + ' ' + about.author);
    for (const std::string& line : about.comments) require_printable(line);
    if (life::unshared_leaves(*Access::tree(pattern)) > 64) return;
    const auto later = attempt([&] {
        Game game(pattern, {.threads = 1, .memory = memory});
        game.update(3);
        return game.pattern();
    });
    if (!later) return;
    std::ostringstream saved;
    if (!attempt([&] { return write_pattern(*later, saved), true; })) return;
    const Pattern again = parse_pattern(saved.str());
    require(again.world == later->world && again.generation == later->generation &&
                again.description == later->description &&
                same_cells(*Access::tree(again), *Access::tree(*later)),
            "the saved pattern differs:\n" + saved.str());
}

bool pattern(std::string_view input) {
    const auto read = attempt(
        [&] { return parse_pattern(input, {.memory = memory, .on_warning = require_printable}); });
    if (read) exercise(*read);
    return read.has_value();
}

Seeds pattern_seeds() {
    return {
        "#N Glider\n#O Guy\n#C Small\n#CXRLE Pos=-1,2 Gen=7\nx=3,y=3,rule=B3/S23:T9,8\nbo$2bo$3o!",
        "#CDAMIER 1 ageing\n#CDAMIER 1 cells 2.H$.BC2.X!\nx=6,y=4,rule=B3/S23:P0,9\nb2o$b2o!",
        "#r 345/2/40\n#P 1 2\n3A2B$pAC!\n#C After",
        "x = 3, y = 1, rule = LifeHistory:K8*,8\nACF!",
        "Look:\n[code]x = 3, y = 1, rule = B02-a/S12\n3o![/code]",
        "> <pre>x = 3, y = 1<br>\n> 3o!</pre>",
        "!Rule: B36/S23:T9,9\n.O\n",
        "!Name: Glider\n!Author: Guy\n.O\n..O\nOOO\n",
        "#Life 1.05\n#D Note\n#R 23/3\n#P -1 -1\n.*\n..*\n***\n",
        "#Life 1.06\n0 -1\n1 0\n-1 1\n",
        "4 5\n2\n0 1\n3 4\n1\n2 2\n",
        ("[M2] (golly)\n#R B3/S23:T99,70\n#G 5\n.*$..*$***$\n"
         "4 1 0 0 1\n5 2 0 2 2\n6 3 3 0 0\n7 4 0 4 4\n8 5 5 5 5\n"),
        "[M2]\n#R /2/3\n1 0 1 2 1\n2 1 0 0 1\n3 2 2 0 0\n",
        "#MCell 4.20\n#GAME Generations\n#RULE 345/2/4\n#BOARD 9x9\n#WRAP 1\n#D Note\n#L .A$2BC\n",
        "xq4_27dee6",
        "xp2_7y17zw7",
        "\xFF\xFE"
        "3\0o\0!\0"s,
        gzip("3o!")};
}

// These two have the target of any pattern. Their own seeds keep the fuzzer among their readers.
Seeds drawing_seeds() {
    return {"3 3\n0 0 0\n1 1 1\n0 0 0\n",
            "# Name: Glider\n3\n3\n010\n001\n111\n",
            "sep=;\n;A;B\n1;\"0,0\";VRAI\n2;1.0e+00;0\n",
            ",0,1,2\n0,0,1,0\n1,0,0,1\n",
            "\tx\t\n\t\t\nx\t\tx\n",
            "a = array([[0, 1], // top\n [True, 0.]], dtype=int)",
            "[0 1; 1 1]",
            "#r B2/S\n2x3\n+---+\n| # |\n|# #|\n+---+\n",
            ". X .\nX . X\n",
            "..o$$o\n",
            "  ██\n██  \n",
            "#R 1 2\n0 -1\n1 0\n",
            "x,y\n(0, -1)\n(1, 0)\n",
            ".O3\nX..\n",
            "Generation 2   Cyclic: on   Ageing: off\n|---|---|\n| O | X |\n|---|---|\n",
            "! Blinker\n5k10h@\n2.3O\n"};
}

Seeds rule_file_seeds() {
    return {("x=3,y=1,rule=T\nABA!\n@RULE "
             "T\n@TABLE\nn_states:3\nneighborhood:hexagonal\nsymmetries:rotate3\n"
             "01000002\nvar a={1,2}\nvar b={a,0}\na,b,0,b,a,0,0,b\n@NAMES\n1 one\n@COLORS\n1 2 3 "
             "4\n1 2 3 4 5 6\n"
             "@ICONS\nXPM\n\"2 2 1 1\"\n\"A c #FF0000\"\n\"AA\"\n\"AA\"\n"),
            "@RULE "
            "T\n@TABLE\nn_states:2\nneighborhood:Moore\nsymmetries:permute\n0111000001\n@"
            "ICONS\ncircles\n",
            ("[M2]\n#CDAMIER 2 text @TREE\n#CDAMIER 2 text num_states=2\n#CDAMIER 2 text "
             "num_neighbors=4\n#CDAMIER 2 text num_nodes=5\n"
             "#CDAMIER 2 text 1 0 1\n#CDAMIER 2 text 2 0 0\n#CDAMIER 2 text 3 1 1\n#CDAMIER 2 text "
             "4 2 2\n#CDAMIER 2 text 5 3 3\n#R T\n1 1 0 0 1\n")};
}

Seeds archive_seeds() {
    return {std::string(disk().read(DAMIER_IMAGE_FIXTURES "/../rule.zip", memory).view())};
}

Seeds image_seeds() {
    Seeds seeds{"P1\n# Note\n3 1\n1 0 1\n", "P2 2 1 9 0 9",    "P3 1 1 9 0 9 0",
                "P4 9 1 \x40\x80",          "P5 1 1 999 \1\2", "P6 1 1 255 abc"};
    for (const auto& file : std::filesystem::directory_iterator(DAMIER_IMAGE_FIXTURES))
        seeds.emplace_back(disk().read(file.path(), memory).view());
    for (const char* format : {"png", "gif", "svg"})
        seeds.push_back(picture_of(parse_pattern("3o!"), format, {.cell = 2, .frames = 1}));
    return seeds;
}

/// A finite world's checkpoint whose planes start with `bytes`; empty if there can be none.
std::string with_checksums(std::string_view laws, std::string_view bytes) {
    const auto words = split_words(laws);
    if (words.size() < 8) return {};
    const auto [rule, topology] = life::parse_rule_and_grid(words[1], {&disk()});
    const auto depth = static_cast<int>(parse_between(words[7], 1, life::max_depth));
    Pattern heading;
    heading.world = {rule, topology.value_or(Topology()), words[3] == "on"};
    const Rect area = heading.world.topology.area();
    if (life::bytes_for(area, depth) > 1 << 16) return {};
    const life::CheckpointLayout layout(heading, depth);
    std::string file = layout.heading();
    const auto fill = [&](Rect band) {
        life::Planes planes(band, depth);
        bytes.copy(reinterpret_cast<char*>(planes.span().words), 8 * planes.view().size());
        return planes;
    };
    layout.encode(area, fill, [&](std::uint64_t, std::string_view piece) { file += piece; });
    return file;
}

/// The first line is the last of a checkpoint's heading, and the rest is its cells. Checksums would
/// stop nearly every input at the door, so it is also tried with those of either kind of world.
bool checkpoint(std::string_view input) {
    const std::string laws(take_line(input));
    const std::string heading = "damier-checkpoint 1\n" + laws + '\n';
    std::string dump(input);
    const auto key = std::bit_cast<std::array<char, 8>>(life::digest_of(heading));
    dump.replace(0, key.size(), key.data(), key.size());
    return pattern(heading + std::string(input)) || pattern(heading + gzip(dump)) ||
           pattern(attempt([&] { return with_checksums(laws, input); }).value_or(""));
}

Seeds checkpoint_seeds() {
    std::string plane = "rule B3/S23 ageing on generation 12 planes 5\n";
    const Pattern aged = parse_pattern("#CDAMIER 1 cells H!\n3o900bo!");
    dump_tree(*Access::tree(aged), 0, [&](std::string_view bytes) { plane += bytes; });
    return {plane, "rule B3/S23:T9,3 ageing off generation 1000 planes 1\n\7\0\0\0\0\0\0\0\2"s,
            "rule 345/2/6:P70,2 ageing off generation 3 planes 5\n\7"};
}

bool rule(std::string_view input) {
    const auto read = attempt([&] { return life::parse_rule_and_grid(input, {&disk()}); });
    if (!read) return false;
    const World world{read->rule, read->topology.value_or(Topology())};
    const std::string spelling = life::rule_string(world);
    const auto again = life::parse_rule_and_grid(spelling, {&disk()});
    require(again.rule == world.rule && again.topology.value_or(Topology()) == world.topology,
            "this reads back as another rule: " + spelling);
    return true;
}

Seeds rule_seeds() {
    return {"B3/S23:T30+5,20",
            "b2-a_s12:K8*+1,6",
            "345/2/4:S9",
            "g4b2s345",
            "B2/S34H:C5,5",
            "B013/S012V:P0,7",
            "MAPARYXfw/3",
            "MAPFgFoF2gXgH5oF4B+gH4A6A==",
            "LifeHistory",
            "HighLife",
            "B36/S23History",
            "W30:T9,",
            "Brian's Brain",
            "R2,C0,M1,S3..5,B3..4,NC:T9,9",
            "R1,C3,S0,2-3,B3,NW123409323,012L",
            "R2,C2,S2,B0,3,N@891891H",
            "2,3,4,5,6",
            "M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15",
            "B2o/S2m34HSuper",
            "LifeInvestigator",
            "Hutton32",
            "WireWorld"};
}

bool record(std::string_view input) {
    const auto read = attempt([&] { return boum::parse_record(std::string(input), "record"); });
    if (!read) return false;
    require_printable(read->warning);
    const boum::Record again = boum::parse_record(read->text, "again");
    require(again.game.position() == read->game.position() && again.warning.empty(),
            "the record would not continue where it ended");
    return true;
}

Seeds record_seeds() {
    Seeds seeds;
    for (const int side : {2, 4}) {
        boum::Game game({{}, side, side}, 1);
        std::string text = opening_lines(game) + "# A note\nhint\n";
        for (std::size_t turn = 0; turn < 150 && game.status() == boum::Status::playing; ++turn) {
            const auto actions = legal_actions(game.position().board);
            const boum::Action action = actions[turn % actions.size()];
            text += round_line(action, *game.play(action));
        }
        seeds.push_back(text + "undo\n");
    }
    return seeds;
}

Seeds weights_seeds() {
    return {"damier-weights 1\ntarget 2048 size 4x4 bombs on merge once rounds 9\n12345678"};
}

/// As it is, and then as the start of what is inside, filled up to a whole file after its two
/// lines.
bool weights(std::string_view input) {
    const auto accepts = [](const std::string& bytes) {
        return attempt([&] { return boum::parse_weights(bytes, "weights"); }).has_value();
    };
    if (accepts(std::string(input)) || accepts(gzip(input))) return true;
    // Only now and then, since it takes a thousand times as long.
    const std::hash<std::string_view> hash;
    if (hash(input) % 128 != hash(weights_seeds().front()) % 128) return false;
    static const std::string zeros = gzip(std::string((2 * boum::Network::weight_count) - 8, '\0'));
    return accepts(gzip(input) + zeros);
}

bool protocol(std::string_view input) {
    // It would think for as long as it was asked to, or for 50 ms.
    if (input.find("hint") != std::string_view::npos && !input.ends_with(R"("ms":0})"))
        return false;
    if (input.find("hint") != std::string_view::npos && input.find('\n') != std::string_view::npos)
        return false;
    std::istringstream in{std::string(input)};
    std::stringstream out;
    cli::answer_requests(in, out);
    bool answered = false;
    std::ptrdiff_t replies = 0;
    for (std::string line; std::getline(out, line); ++replies)
        answered |= !nlohmann::json::parse(line).contains("error");
    const bool unended = !input.empty() && !input.ends_with('\n');
    require(replies == std::ranges::count(input, '\n') + (unended ? 1 : 0),
            "each line gets one reply");
    return answered;
}

Seeds protocol_seeds() {
    return {R"({"board": "1 1 ./. +3 .", "max": 64, "action": "left", "merge": "cascade"})",
            R"({"board": "*1 *7/X2 4", "max": "512", "action": "bomb 0 1", "target": 8.0})",
            R"({"board": "+0 ./2 .", "max": 2, "action": "spawn 1 1 X", "bombs": false})",
            R"({"board": "1 2 . ./. . X3 ./. 8 . ./. . . .", "max": 64, "action": "hint", "ms":0})",
            R"({"board": "4611686018427387904 3 3", "max": 1, "action": "hint", "ms":0})"};
}

bool census(std::string_view input) {
    using namespace life::census;
    const auto read = attempt([&] { return parse_checkpoint(std::string(input), "census"); });
    if (read)
        require(parse_checkpoint(checkpoint_of(*read), "again") == *read, "a census reads back");
    return read.has_value();
}

Seeds census_seeds() {
    Census taken{"root", Rule::parse("B36/S23"), "D2_x"};
    take_census(taken, 3, {.threads = 1});
    return {life::census::checkpoint_of(taken)};
}

bool search_checkpoint(std::string_view input) {
    using namespace life::searching;
    const auto read = attempt([&] { return parse_search_state(std::string(input), "search"); });
    if (read) require(parse_search_state(text_of(*read), "again") == *read, "a search reads back");
    return read.has_value();
}

Seeds search_checkpoint_seeds() {
    return {
        life::searching::text_of({"a question", {{{0, 0}, {-1, 2}}}, {{3, 4}}, 5, {{}, {1, 20}}})};
}

bool sketch(std::string_view input) {
    return attempt([&] { return search::parse_sketch(input, {.memory = 16 << 20}); }).has_value();
}

Seeds sketch_seeds() { return {"!A hook\n.O?\n??.\n", "#C spaced\n* ? -\n? ? #\n"}; }

bool settings(std::string_view input) {
    const auto scores = attempt([&] { return boum::parse_scores(std::string(input), "scores"); });
    const auto preferences =
        attempt([&] { return play::parse_preferences(std::string(input), "preferences"); });
    const auto note =
        attempt([&] { return play::parse_recovery_note(std::string(input), "note"); });
    return scores || preferences || note;
}

Seeds settings_seeds() {
    return {
        ("damier-boum-scores 1\ntarget 2^11 size 4x4 bombs on merge once assisted no largest "
         "1e3 rounds 1_000\n"),
        ("damier-boum-scores 2\ntarget 8 size 3x3 bombs off merge cascade assisted yes largest 8 "
         "points 40 played 3 won 0 date 2026-01-31\n"),
        "damier-recovery 1\ngeneration 9\ntime 2026-12-31 19:50\nsource /a b.rle\n",
        "damier-preferences 2\nslide-keys zqsd\n",
        "damier-preferences 1\ndark-theme on\ninstant-slides off\nrecent /a b.rle\n"};
}

} // namespace

const std::map<std::string, Target>& targets() {
    static const std::map<std::string, Target> all{
        {"archive", {pattern, archive_seeds}},
        {"checkpoint", {checkpoint, checkpoint_seeds}},
        {"census", {census, census_seeds}},
        {"drawing", {pattern, drawing_seeds}},
        {"image", {pattern, image_seeds}},
        {"pattern", {pattern, pattern_seeds}},
        {"protocol", {protocol, protocol_seeds}},
        {"record", {record, record_seeds}},
        {"rule", {rule, rule_seeds}},
        {"search", {search_checkpoint, search_checkpoint_seeds}},
        {"sketch", {sketch, sketch_seeds}},
        {"table", {pattern, rule_file_seeds}},
        {"settings", {settings, settings_seeds}},
        {"weights", {weights, weights_seeds}}};
    return all;
}

} // namespace damier::fuzz
