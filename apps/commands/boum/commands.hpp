#pragma once

#include "commands/boum/flags.hpp"
#include "commands/front_ends.hpp"
#include "commands/usage.hpp"

#include <optional>

namespace damier::cli {

struct BoumPlayFlags {
    GameFlags game{};
    std::optional<std::string> save{};
    std::optional<std::string> load{};
    bool resume = false;
    std::optional<std::string> weights{};
    FrontEndFlags front_end{};
};

struct AutoFlags {
    GameFlags game;
    std::string games;
    std::optional<std::string> milliseconds;
    std::optional<std::string> depth;
    bool random = false;
    std::optional<std::string> weights;
    std::optional<std::string> max_rounds;
    std::optional<std::string> threads;
    bool json = false;
};

struct TrainFlags {
    GameFlags game;
    std::string minutes;
    std::string output;
    std::optional<std::string> after;
    std::optional<std::string> threads;
};

struct ReplayFlags {
    std::string file;
    bool json = false;
};

struct BoumRenderFlags {
    std::optional<std::string> record;
    std::optional<std::string> board;
    std::string output;
    std::optional<std::string> round;
    std::optional<std::string> move;
    std::optional<std::string> merge;
    std::optional<std::string> cell;
    bool blank = false;
};

ExitStatus boum_play(const BoumPlayFlags& flags);
ExitStatus boum_replay(const ReplayFlags& flags);
ExitStatus boum_render(const BoumRenderFlags& flags);
ExitStatus boum_scores(const ListFlags& flags);
ExitStatus boum_saved(const ListFlags& flags);
ExitStatus boum_engine();
ExitStatus boum_auto(const AutoFlags& flags);
ExitStatus boum_train(const TrainFlags& flags);

} // namespace damier::cli
