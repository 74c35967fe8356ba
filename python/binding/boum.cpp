#include "binding/support.hpp"

namespace damier::python {
namespace {

using boum::Tile;

void bind_tile(nb::module_& module) {
    using Saved = std::tuple<std::uint8_t, std::uint64_t, int>;
    nb::class_<Tile> type(module, "Tile", "What is on a square.");
    type.def_prop_ro(
            "kind",
            [](const Tile& self) {
                constexpr std::array names{"empty", "number", "plus", "cross", "star"};
                return names.at(static_cast<std::size_t>(self.kind));
            },
            "`empty`, `number`, or a bomb: `plus`, `cross` or `star`.")
        .def_ro("value", &Tile::value, "A number's value, or 0 for any other tile.")
        .def_ro("fuse", &Tile::fuse, "For a bomb, the rounds left; otherwise 0.")
        .def_prop_ro("is_bomb", &Tile::is_bomb, "Whether the tile is a bomb.")
        .def("__repr__", [](const Tile& self) {
            return nb::str("Tile(kind={!r}, value={}, fuse={})")
                .format(nb::find(self).attr("kind"), self.value, self.fuse);
        });
    def_equality(type, std::equal_to(), [](const Tile& self) { return self.value << 2; });
    def_pickle(
        type,
        [](const Tile& self) {
            return Saved(static_cast<std::uint8_t>(self.kind), self.value, self.fuse);
        },
        [](const Saved& saved) {
            return Tile{static_cast<Tile::Kind>(std::get<0>(saved)), std::get<1>(saved),
                        std::get<2>(saved)};
        });
}

std::vector<std::vector<Tile>> rows_of(const boum::Game& game) {
    const boum::Board& board = game.position().board;
    std::vector<std::vector<Tile>> rows(static_cast<std::size_t>(board.height()));
    for (const boum::Square square : board.squares())
        rows[static_cast<std::size_t>(square.y)].push_back(board[square]);
    return rows;
}

std::vector<std::string> legal_actions_in(const boum::Game& game) {
    std::vector<std::string> names;
    if (game.status() != boum::Status::playing) return names;
    std::ranges::transform(legal_actions(game.position().board), std::back_inserter(names),
                           [](boum::Action action) { return to_text(action); });
    return names;
}

} // namespace

void bind_boum(nb::module_& module) {
    using boum::Game;
    bind_tile(module);
    nb::class_<Game> type(module, "Game", "A game of Boum. The seed decides what appears.");
    type.def(
            "__init__",
            [](Game* self, std::uint64_t target, int width, int height, bool bombs,
               const std::string& merge, std::optional<std::uint64_t> seed) {
                const auto merging = named<boum::Merge>(
                    merge, {{"once", boum::Merge::once}, {"cascade", boum::Merge::cascade}});
                new (self) Game({{target, bombs, merging}, width, height}, seed_or_fresh(seed));
            },
            nb::kw_only(), "target"_a = 2048, "width"_a = 4, "height"_a = 4, "bombs"_a = true,
            "merge"_a = "once", "seed"_a = nb::none())
        .def_prop_ro("board", rows_of, "`board[y][x]` is a tile, and (0, 0) is the bottom left.")
        .def_prop_ro(
            "status",
            [](const Game& self) {
                return self.status() == boum::Status::playing ? "playing"
                       : self.status() == boum::Status::won   ? "won"
                                                              : "lost";
            },
            "`playing`, `won` or `lost`.")
        .def_prop_ro("legal_actions", legal_actions_in, "The actions that change something.")
        .def_prop_ro(
            "largest", [](const Game& self) { return self.position().max; },
            "The largest number ever made.")
        .def_prop_ro("points", &Game::points, "The sum of every number that a merge has made.")
        .def_prop_ro("rounds", &Game::rounds, "How many were played and not undone.")
        .def_prop_ro("seed", &Game::seed, "What every spawn is drawn from.")
        .def(
            "play",
            [](Game& self, std::string_view action) {
                return self.play(boum::parse_action(action)).has_value();
            },
            "action"_a,
            "False, with no change, if the game is over or the action would change nothing.")
        .def("undo", &Game::undo, "False if no round has been played.")
        .def(
            "go_on", [](Game& self) { return self.go_on().has_value(); },
            "Plays on after a win. False if there was none.")
        .def(
            "hint",
            [](const Game& self, double seconds, std::optional<int> depth) {
                // The solver gets a copy, since another thread may play on meanwhile.
                const auto action = released([&, game = self](const Monitor& monitor) {
                    return hint(game, {seconds, depth}, [&] { return monitor(0); });
                });
                return action ? std::optional(to_text(*action)) : std::nullopt;
            },
            nb::kw_only(), "seconds"_a = 0.05, "depth"_a = nb::none(),
            "The solver's choice. A depth, in place of the time, makes it repeatable.")
        // A bot copies at every move, and going through the record would replay the game.
        .def("__copy__", [](const Game& self) { return self; })
        .def("__deepcopy__", [](const Game& self, nb::handle) { return self; })
        .def("record", boum::record_of, "The text of a saved game, which the program opens.")
        .def_static("from_record", boum::game_from_record, "record"_a, "Reads a saved game.")
        .def(
            "__str__",
            [](const Game& self) {
                return nb::cast(to_text(self.position().board)).attr("replace")("/", "\n");
            },
            nb::sig("def __str__(self) -> str"));
    def_pickle(type, boum::record_of,
               [](const std::string& record) { return boum::game_from_record(record); });
}

} // namespace damier::python
