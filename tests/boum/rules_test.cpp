#include "boum/game.hpp"
#include "boum/notation.hpp"
#include "support/dice.hpp"
#include "support/system.hpp"

#include <cmath>
#include <map>

namespace damier::boum {
namespace {

using test::Dice;

/// The board and the status after an action or a spawn, or `refused`.
std::string after(const std::string& board, std::string_view move, Rules rules = {}) {
    const Position position{parse_board(board)};
    const auto outcome = move.starts_with("spawn") ? spawn(position, parse_spawn(move))
                                                   : play(rules, position, take_action(move));
    return outcome ? to_text(outcome->position.board).append(", ").append(to_text(outcome->status))
                   : "refused";
}

constexpr Rules cascade{.merge = Merge::cascade};

TEST(BoumRules, Examples) {
    EXPECT_EQ(after("1 1 1 .", "left"), "2 1 . ., spawn");
    EXPECT_EQ(after("1 1 2 .", "left"), "2 2 . ., spawn");
    EXPECT_EQ(after("1 1 2 .", "left", cascade), "4 . . ., spawn");
    EXPECT_EQ(after("1 2 . .", "left"), "refused");
    EXPECT_EQ(after("+3 +5 X2 1", "left"), "X7 X1 1 ., spawn");
    EXPECT_EQ(after("2 4 8/*3 . *5/16 32 1", "left"), ". . 8/. . ./. . 1, spawn");
    EXPECT_EQ(after("1 2 4/8 +4 16/32 X2 1", "bomb 1 1"), "1 . 4/. . ./32 . 1, spawn");
    EXPECT_EQ(after("1 2 4/8 X4 16/32 +1 1", "bomb 1 1"), ". 2 ./8 . 16/. +0 ., spawn");
    EXPECT_EQ(after(". 2 ./8 . 16/. +0 4", "spawn 0 0 1"), ". 2 ./8 . 16/. . ., playing");
    EXPECT_EQ(after(". +0/. .", "spawn 0 1 1"), ". ./. ., spawn");
    EXPECT_EQ(after("1 2/. 4", "spawn 0 0 2"), "1 2/2 4, lost");
    EXPECT_EQ(after("1 2/. 4", "spawn 0 0 +"), "1 2/+7 4, playing");
    EXPECT_EQ(after("64 64", "right", {.target = 100}), ". 128, won");
}

TEST(BoumRules, StarMeetingStar) {
    EXPECT_EQ(after("X1 X1 4", "left"), "*7 4 ., spawn");
    EXPECT_EQ(after("*2 *2 4 8", "left"), ". . 8 ., spawn") << "nothing slides after the blast";
    EXPECT_EQ(after("*2 *2 *2 4 8", "left", cascade), ". . 4 8 ., spawn")
        << "a third is only caught";
    EXPECT_EQ(after("2 1 1 *2 *2 8 16", "left", cascade), ". . . 16 . . ., spawn")
        << "it slides first";
    EXPECT_EQ(after("X1 X1 *3 4 8", "left", cascade), ". . 8 . ., spawn");
}

TEST(BoumRules, ANumberDestroyedAsItIsMadeStillWins) {
    EXPECT_EQ(after("64 64/*2 *2", "left", {.target = 128}), ". ./. ., won");
}

TEST(BoumRules, TheLastPossibleMoveCanWin) {
    EXPECT_EQ(after("8 8/1 2", "left", {.target = 16}), "16 ./1 2, won");
    EXPECT_EQ(after("2305843009213693952 2305843009213693952", "left", {.target = max_target}),
              "4611686018427387904 ., won");
}

TEST(BoumRules, AFullBoardCanStillMove) {
    EXPECT_EQ(after("1 2/. 4", "spawn 0 0 1"), "1 2/1 4, playing");
    EXPECT_EQ(legal_actions(parse_board("1 2/1 4")),
              (std::vector<Action>{Direction::up, Direction::down}));
}

TEST(BoumRules, BurntOutBombsExplodeTogetherAndDoNotChain) {
    EXPECT_EQ(after("1 +0 X0 2 ./4 *5 8 16 32", "spawn 4 1 1"), ". . . 2 1/4 . 8 . 32, playing");
    EXPECT_THROW(after("+0 .", "right"), Error);
    EXPECT_EQ(after("+3 .", "bomb 1 0"), "refused");
    EXPECT_EQ(after("+3 .", "spawn 2 0 1"), "refused");
}

TEST(BoumRules, AnEmptiedBoardGetsAnotherSpawn) {
    EXPECT_EQ(after(". *0 ./. 64 .", "spawn 0 0 2"), ". . ./. . ., spawn");
    EXPECT_EQ(after(". . ./. . .", "spawn 0 0 2"), ". . ./2 . ., playing");
    EXPECT_EQ(after("+3 1", "bomb 0 0"), ". ., spawn");
}

TEST(BoumGame, CanEndAtOnce) {
    EXPECT_EQ(Game({{.target = 1}, 1, 1}, 0).status(), Status::won);
    EXPECT_EQ(Game({{.target = 2}, 1, 1}, 0).status(), Status::lost);
}

Board random_board(Dice& dice, bool bombs) {
    const int width = dice.between(1, 6);
    Board board(width, dice.between(1, 6));
    for (const Square square : board.squares()) {
        if (dice.one_in(3)) continue;
        board[square] =
            bombs && dice.one_in(2)
                ? Tile::bomb(static_cast<Tile::Kind>(dice.between(2, 4)), dice.between(1, 7))
                : Tile::number(1U << dice.between(0, 2));
    }
    return board;
}

/// A mirror or a transposition; between them they make every symmetry.
struct Symmetry {
    bool transposes;
    int width;

    [[nodiscard]] Square of(Square square) const {
        return transposes ? Square{square.y, square.x} : Square{width - 1 - square.x, square.y};
    }

    [[nodiscard]] Board of(const Board& board) const {
        Board image = transposes ? Board(board.height(), board.width()) : board;
        for (const Square square : board.squares()) image[of(square)] = board[square];
        return image;
    }

    [[nodiscard]] Action of(Action action) const {
        using enum Direction;
        if (const Square* square = std::get_if<Square>(&action)) return of(*square);
        const auto images =
            transposes ? std::vector{down, up, right, left} : std::vector{right, left, up, down};
        return images.at(static_cast<std::size_t>(std::get<Direction>(action)));
    }
};

TEST(BoumRules, CommuteWithTheBoardsSymmetries) {
    Dice dice(1);
    for (int trial = 0; trial < 2000; ++trial) {
        const Board board = random_board(dice, true);
        const Rules rules = dice.one_in(2) ? cascade : Rules();
        const Symmetry symmetry{dice.one_in(2), board.width()};
        EXPECT_EQ(legal_actions(board).size(), legal_actions(symmetry.of(board)).size());
        for (const Action action : legal_actions(board)) {
            const Position direct = play(rules, {board}, action).value().position;
            const Position image =
                play(rules, {symmetry.of(board)}, symmetry.of(action)).value().position;
            ASSERT_EQ(image, (Position{symmetry.of(direct.board), direct.max})) << to_text(board);

            const Spawn arrival = draw_spawn(rules, direct, 0, static_cast<std::size_t>(trial), 0);
            ASSERT_EQ(spawn(image, {symmetry.of(arrival.square), arrival.tile})->position.board,
                      symmetry.of(spawn(direct, arrival)->position.board));
        }
    }
}

TEST(BoumRules, SlidingConservesTheSumWithoutBombs) {
    const auto sum = [](const Board& board) {
        std::uint64_t total = 0;
        for (const Square square : board.squares()) total += board[square].value;
        return total;
    };
    Dice dice(2);
    for (int trial = 0; trial < 2000; ++trial) {
        const Board board = random_board(dice, false);
        for (const Action action : legal_actions(board)) {
            ASSERT_EQ(
                sum(play(dice.one_in(2) ? cascade : Rules(), {board}, action)->position.board),
                sum(board));
        }
    }
}

TEST(BoumGame, SpawnsFollowTheOddsOfEachTier) {
    using Shares = std::map<std::string, double>;
    const Shares middle{{"1", 0.7}, {"2", 0.2}, {"+", 0.1}};
    for (const auto& [max, bombs, shares] : std::vector<std::tuple<std::uint64_t, bool, Shares>>{
             {32, true, {{"1", 1}}},
             {64, true, middle},
             {128, true, middle},
             {256, true, middle},
             {512, true, {{"1", 0.6}, {"2", 0.25}, {"+", 0.1}, {"X", 0.05}}},
             {64, false, {{"1", 0.8}, {"2", 0.2}}},
             {512, false, {{"1", 0.75}, {"2", 0.25}}}}) {
        constexpr std::size_t draws = 100'000;
        const Position position{parse_board(". 4 . ."), max};
        Shares seen;
        std::map<int, double> columns;
        for (std::size_t round = 0; round < draws; ++round) {
            const Spawn drawn = draw_spawn({.bombs = bombs}, position, 7, round, 0);
            seen[symbol(drawn.tile)] += 1.0 / draws;
            columns[drawn.square.x] += 1.0 / draws;
        }
        const auto four_sigma = [](double share) {
            return 1e-9 + (4 * std::sqrt(share * (1 - share) / draws));
        };
        EXPECT_EQ(seen.size(), shares.size());
        for (const auto& [tile, share] : shares)
            EXPECT_NEAR(seen[tile], share, four_sigma(share)) << tile << " at " << max;
        for (const int x : {0, 2, 3}) EXPECT_NEAR(columns[x], 1.0 / 3, four_sigma(1.0 / 3));
    }
}

} // namespace
} // namespace damier::boum
