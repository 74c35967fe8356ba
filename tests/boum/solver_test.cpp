#include "boum/notation.hpp"
#include "boum/solver/heuristic.hpp"
#include "boum/solver/training.hpp"
#include "boum/solver/trial.hpp"
#include "boum/solver/weights_file.hpp"
#include "core/gzip.hpp"
#include "support/dice.hpp"
#include "support/system.hpp"

#include <nlohmann/json.hpp>

namespace damier::test {
namespace {

using namespace boum;

/// Crowded with equal tiles and short fuses, so that every rule comes into play.
Position random_position(Dice& dice, int width, int height) {
    Position position{Board(width, height), dice.pick<std::uint64_t>({4, 32, 64, 256, 512})};
    const int emptiness = dice.between(2, 9);
    const int safety = dice.between(1, 6);
    for (const Square square : position.board.squares()) {
        if (dice.one_in(emptiness)) continue;
        position.board[square] =
            dice.one_in(safety)
                ? Tile::bomb(static_cast<Tile::Kind>(dice.between(2, 4)), dice.between(1, 3))
                : Tile::number(
                      std::max<std::uint64_t>(1, position.max >> dice.pick<int>({0, 1, 9})));
    }
    return position;
}

template <class Quick> void expect_same(const Quick& quick, const Position& position) {
    double mass = 0;
    for (int index = 0; const Square square : position.board.squares()) {
        ASSERT_EQ(quick.at(index++), code_of(position.board[square])) << to_text(position.board);
        mass += static_cast<double>(position.board[square].value);
    }
    EXPECT_EQ(quick.largest(), code_of_number(position.max));
    if constexpr (std::is_same_v<Quick, FastBoard>) {
        EXPECT_EQ(quick.mass(), mass);
    }
}

template <class Quick>
void expect_plain_rules(const Quick& quick, const Position& position, Merge merge, Dice& dice) {
    SCOPED_TRACE(to_text(position.board));
    std::vector<Quick> moves;
    quick.for_each_move([&](const Quick& after) { moves.push_back(after); });
    const std::vector<Action> actions = legal_actions(position.board);
    ASSERT_EQ(moves.size(), actions.size());
    for (std::size_t i = 0; i < moves.size(); ++i) {
        const Position after = boum::play({.merge = merge}, position, actions[i]).value().position;
        expect_same(moves[i], after);
        std::vector<int> gaps;
        moves[i].for_each_gap([&](int square) { gaps.push_back(square); });
        const auto random = static_cast<std::uint32_t>(dice.between(0, 65'535)) << 16;
        const int gap = moves[i].pick_gap(random);
        ASSERT_EQ(gap, gaps[gaps.size() * random >> 32]);
        const Tile tile = dice.pick(odds({}, 512)).tile;
        const Square square = after.board.squares()[static_cast<std::size_t>(gap)];
        expect_same(moves[i].spawned(gap, code_of(tile)),
                    spawn(after, {square, tile}).value().position);
    }
}

TEST(SolverBoards, FollowThePlainRules) {
    for (int seed = 0; seed < 3000 && !HasFailure(); ++seed) {
        Dice dice(seed);
        const Position small = random_position(dice, 4, 4);
        expect_plain_rules(FastBoard(small), small, Merge::once, dice);
        const Position any = random_position(dice, dice.between(1, 6), dice.between(1, 6));
        const Merge merge = dice.one_in(2) ? Merge::once : Merge::cascade;
        expect_plain_rules(ByteBoard(any, merge), any, merge, dice);
    }
}

/// Expectimax as it is defined, on the plain rules.
double exhaustive(const Rules& rules, const Heuristic& judge, const boum::Outcome& outcome,
                  int rounds) {
    const Position& position = outcome.position;
    if (outcome.status == Status::won) return judge.value_of_win();
    if (outcome.status == Status::lost) return judge.value_of_loss();
    std::vector<double> values;
    if (outcome.status == Status::playing) {
        for (const Action action : legal_actions(position.board))
            values.push_back(
                exhaustive(rules, judge, boum::play(rules, position, action).value(), rounds - 1));
        return std::ranges::max(values);
    }
    if (rounds == 0) return Heuristic::value(ByteBoard(position, rules.merge));
    for (const Square square : position.board.squares()) {
        if (!position.board[square].is_empty()) continue;
        double& mean = values.emplace_back();
        for (const auto& [tile, percent] : odds(rules, position.max))
            mean += exhaustive(rules, judge, spawn(position, {square, tile}).value(), rounds) *
                    percent / 100;
    }
    return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
}

TEST(Solver, AgreesWithExhaustiveExpectimax) {
    for (int seed = 0; seed < 120; ++seed) {
        Dice dice(seed);
        const int height = dice.between(2, 3);
        const Position position = random_position(dice, 2, height);
        const Rules rules{position.max * dice.pick<std::uint64_t>({2, 3, 64}), !dice.one_in(4),
                          dice.one_in(4) ? Merge::cascade : Merge::once};
        const int rounds = height == 2 ? 3 : 2;
        const Heuristic judge(ByteBoard(position, rules.merge));
        const SpawnOdds chances(rules);
        TranspositionTable table;
        Deadline distant(1e9);
        Expectimax<ByteBoard, Heuristic> search(
            judge, chances, code_of_number((2 * rules.target) - 1), table, distant);
        const auto chosen = Solver({rules, 2, height}).choose(position, {.depth = rounds + 1});

        double best = -1e18;
        double of_chosen = best;
        for (const Action action : legal_actions(position.board)) {
            const boum::Outcome outcome = boum::play(rules, position, action).value();
            const double value = exhaustive(rules, judge, outcome, rounds);
            EXPECT_NEAR(search.value(ByteBoard(outcome.position, rules.merge), {rounds}).value(),
                        value, 1e-6)
                << seed;
            best = std::max(best, value);
            if (action == chosen) of_chosen = value;
        }
        EXPECT_NEAR(of_chosen, best, 1e-6) << seed;
    }
}

/// A clock that moves on by a tick whenever the solver looks at it.
constexpr double clock_tick = 1e-4;
Clock ticking(double& now) {
    return [&now] { return now += clock_tick; };
}

TEST(Solver, AHintIsLegalAndKeepsToItsBudget) {
    for (int seed = 0; seed < 150; ++seed) {
        Dice dice(seed);
        const int side = dice.pick<int>({1, 2, 4, 4, 4, 5, 9, 64});
        Position position = random_position(dice, side, side);
        if (dice.one_in(3))
            position.board[{0, 0}] = Tile::number(dice.pick<std::uint64_t>({3, 5000, max_target}));
        double now = 0;
        Solver solver(
            {{dice.pick<std::uint64_t>({1, 100, 2048, max_target}), !dice.one_in(3)}, side, side},
            nullptr, ticking(now));
        const double budget = dice.pick<double>({0, 0.002});
        const auto action = solver.choose(position, {budget});
        EXPECT_LT(now, budget + (5 * clock_tick));
        const std::vector<Action> legal = legal_actions(position.board);
        EXPECT_TRUE(action ? std::ranges::count(legal, *action) == 1 : legal.empty()) << seed;
    }
}

TrialResults trial_of(const Settings& settings, const Network* weights = nullptr) {
    return run_trial({settings, 1, 20, 10'000, 2, Effort{.depth = 1}, weights},
                     [](double) { return true; });
}

TEST(Solver, AnswersAsSoonAsItIsToldToStop) {
    const Position position{parse_board("1 . . ./2 . +5 ./8 4 1 ./64 16 2 1"), 64};
    for (const Effort effort : {Effort{3600}, Effort{.depth = 12}}) {
        int questions = 0;
        double now = 0;
        const auto action = Solver({}, nullptr, ticking(now)).choose(position, effort, [&] {
            return ++questions < 3;
        });
        EXPECT_EQ(questions, 3);
        EXPECT_THAT(legal_actions(position.board), testing::Contains(action.value()));
    }
}

TEST(Solver, TheBuiltInWeightsAndTheHeuristicPlayWell) {
    EXPECT_GE(trial_of({{512, true}}).wins, 18U);
    EXPECT_GE(trial_of({{512, false}}).wins, 18U);
    EXPECT_GE(trial_of({{256, true}, 5, 5}).wins, 18U);
}

TEST(Training, LearnsAndItsFileKeepsWhatWasLearned) {
    const Settings settings{{256, false}};
    Network network(false, 256);
    EXPECT_LE(trial_of(settings, &network).wins, 5U);
    TrainingTally tally;
    // Threads race for the weights, so only one learns the same every time.
    Trainer(network, 1, 1).train(600'000, tally);
    const Network reread = parse_weights(encode_weights(network), "w");
    EXPECT_EQ(reread.rounds_trained, 600'000U);
    EXPECT_GE(trial_of(settings, &reread).wins, 12U);
}

TEST(Solver, TheLaterStageCarriesOnTo4096) {
    EXPECT_EQ(default_later_network().target(), 2 * default_network(true).target());
    const Rules rules{4096};
    Solver solver({rules});
    const auto wins = [&](Dice dice) {
        Position position{parse_board(". . . ./. . . 1/. 32 64 128/2048 1024 512 256"), 2048};
        for (int round = 0; round < 300; ++round) {
            const auto action = solver.choose(position, {.depth = 2});
            if (!action) return false;
            boum::Outcome outcome = boum::play(rules, position, *action).value();
            while (outcome.status == Status::spawn) {
                const Square square{dice.between(0, 3), dice.between(0, 3)};
                outcome = spawn(outcome.position, {square, Tile::number(1)}).value_or(outcome);
            }
            if (outcome.status == Status::won) return true;
            position = outcome.position;
        }
        return false;
    };
    int won = 0;
    for (int seed = 0; seed < 8; ++seed) won += wins(Dice(seed)) ? 1 : 0;
    EXPECT_GE(won, 6);
}

TEST(Training, TheNextStageStartsFromWhatTheLastOneKnew) {
    const Network earlier = load_weights(fixture("weights-v1.weights"));
    const Network later = earlier.next_stage();
    EXPECT_EQ(later.target(), 256U);
    const auto growth = [](const Network& network, const std::string& corner) {
        const FastBoard board({parse_board("1 . . ./2 . +5 ./8 4 1 ./" + corner + " 16 2 1"), 128});
        return network.value(board) - board.mass();
    };
    EXPECT_EQ(growth(later, "64"), growth(earlier, "64"));
    EXPECT_EQ(growth(later, "128"), growth(earlier, "64"));
}

TEST(Training, ThreadsShareOneNetwork) {
    Network network(false, 64);
    TrainingTally tally;
    Trainer(network, 2, 1).train(50'000, tally);
    EXPECT_EQ(network.rounds_trained, 100'000U);
    EXPECT_GT(tally.wins, tally.games / 2);
}

TEST(Weights, TheFirstVersionStillMeansTheSame) {
    const Network network = load_weights(fixture("weights-v1.weights"));
    EXPECT_EQ(std::tuple(network.bombs(), network.target()), std::tuple(true, 128U));
    EXPECT_EQ(network.value(FastBoard({parse_board("1 . . ./2 . +5 ./8 4 1 ./64 16 2 1"), 64})),
              137.75);
}

TEST(Weights, DamageIsExplained) {
    const std::string good = contents_of(fixture("weights-v1.weights"));
    const auto error = [](const std::string& bytes) {
        return error_of([&] { parse_weights(bytes, "w"); });
    };
    const auto zipped = [](std::string_view text) {
        std::string bytes;
        GzipWriter gzip([&](std::string_view piece) { bytes += piece; });
        gzip.write(text);
        gzip.finish();
        return bytes;
    };
    std::string flipped = good;
    flipped[good.size() / 2] ^= 1;
    EXPECT_THAT(error(flipped), StartsWith("w: "));
    EXPECT_THAT(error(good.substr(0, good.size() / 2)), StartsWith("w: "));
    EXPECT_THAT(error("x = 1, y = 1"), HasSubstr("not a file of weights"));
    EXPECT_THAT(error(zipped("damier-weights 2\n")), HasSubstr("later release"));
    const std::string heading = "damier-weights 1\ntarget 64 size ";
    EXPECT_THAT(error(zipped(heading + "5x5 bombs on merge once rounds 1\n")),
                HasSubstr("w:2:1: weights are for a 4x4"));
    EXPECT_THAT(error(zipped(heading + "4x4 bombs on merge once rounds 1\nabc")),
                HasSubstr("3 bytes of weights"));
}

TEST(Trial, WilsonsIntervalHasItsTextbookValues) {
    EXPECT_NEAR(confidence_interval(81, 263).low, 0.2553, 1e-4);
    EXPECT_NEAR(confidence_interval(81, 263).high, 0.3662, 1e-4);
    EXPECT_NEAR(confidence_interval(0, 20).high, 0.1611, 1e-4);
}

TEST(BoumCommands, AutoIsRepeatableAtAFixedDepth) {
    const auto run = [](const std::string& flags) {
        auto json = nlohmann::json::parse(
            shell(TempDir(), "damier boum auto --json --games 6 --seed 4 --size 3x3 " + flags).out);
        json.erase("seconds");
        return json;
    };
    EXPECT_EQ(run("--depth 2 --target 64 --threads 1"), run("--depth 2 --target 64 --threads 3"));
    const auto cut_short = run("--random --max-rounds 1");
    EXPECT_EQ(cut_short["unfinished"], 6);
    EXPECT_EQ(cut_short["rounds"], 6);
    EXPECT_EQ(cut_short["reached"], nlohmann::json::parse(R"({"1": 6})"));
}

TEST(BoumCommands, TrainingResumesAndNeverOverwritesAnotherFile) {
    const TempDir folder;
    const std::string train = "damier boum train --target 64 --minutes 0 --threads 1 -o ";
    EXPECT_THAT(shell(folder, train + "w && " + train + "w").out,
                HasSubstr("100,000 rounds in all"));
    EXPECT_EQ(shell(folder, "damier boum auto --games 1 --target 16 --weights w").status, 0);
    EXPECT_THAT(shell(folder, "damier boum auto --games 1 --no-bombs --weights w").err,
                HasSubstr("with bombs"));
    folder.write("notes", "mine");
    EXPECT_EQ(shell(folder, train + "notes").status, 1);
    EXPECT_EQ(contents_of(folder.path("notes")), "mine");
    EXPECT_EQ(shell(folder, train + "x --size 5x5").status, 2);
}

TEST(BoumCommands, ALaterStageIsTrainedAfterWeightsForHalfItsTarget) {
    const TempDir folder;
    const std::string train = "damier boum train --minutes 0 --threads 1 -o w --after " +
                              fixture("weights-v1.weights") + " --target ";
    EXPECT_THAT(shell(folder, train + "512").err, HasSubstr("give --target 256"));
    EXPECT_THAT(shell(folder, train + "256").out, HasSubstr("% made 256."));
    EXPECT_EQ(load_weights(folder.path("w")).target(), 256U);
}

TEST(BoumCommands, HintsComeInTheProtocolAndInPlainPlay) {
    const TempDir folder;
    EXPECT_EQ(shell(folder, "damier boum engine",
                    R"({"board": "1 2/4 .", "max": 4, "action": "hint", "ms": -1}
{"board": "1 2/2 1", "max": 2, "action": "hint"}
{"board": "1 2 .", "max": 2.0, "action": "hint", "ms": 0.5}
)")
                  .out,
              R"({"error":"\"ms\" must be a number from 0 to 3600000"}
{"legal":false}
{"action":"right"}
)");
    const std::string out =
        shell(folder, "damier boum play --target 16 --size 3x3 --seed 1", "h y a").out;
    EXPECT_THAT(out, testing::AllOf(HasSubstr("Hint: slide"), HasSubstr("You win"),
                                    HasSubstr("with undo or hints")));
}

} // namespace
} // namespace damier::test
