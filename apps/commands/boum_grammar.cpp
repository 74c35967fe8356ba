#include "commands/boum/commands.hpp"
#include "commands/grammar_parts.hpp"

namespace damier::cli {
namespace {

void add_game(CLI::App& command, GameFlags& flags) {
    for (CLI::Option* option : {
             add_value(command, "--target", "N", flags.target,
                       tr("The number to make, up to 2^62 (2048)")),
             add_value(command, "--size", "WxH", flags.size, tr("The board, up to 64x64 (4x4)")),
             command.add_flag("--no-bombs", flags.no_bombs, tr("Numbers only")),
             add_value(command, "--merge", "once|cascade", flags.merge,
                       tr("Whether a merged object can merge again in the same slide")),
             add_value(command, "--seed", "N", flags.seed, tr("Repeat the same spawns")),
         }) {
        option->group(tr("Game"));
    }
}

void add_boum_auto(CLI::App& boum, Command& chosen) {
    const auto [trial, flags] = add_command(
        boum, "auto", tr("Let the solver play many games, and count its wins"), boum_auto, chosen);
    trial.add_option("--games", flags.games, tr("How many; their seeds count up from --seed"))
        ->type_name("N")
        ->required();
    add_value(trial, "--ms", "MILLISECONDS", flags.milliseconds,
              tr("Thinking time for a move (1)"));
    add_value(trial, "--depth", "N", flags.depth,
              tr("Look N moves ahead instead, for repeatable games"));
    trial.add_flag("--random", flags.random, tr("Move at random instead"));
    add_value(trial, "--weights", "FILE", flags.weights,
              tr("From boum train, in place of the built-in ones"));
    add_value(trial, "--max-rounds", "N", flags.max_rounds,
              tr("Leave a game unfinished after this many (100000)"));
    add_value(trial, "--threads", "N", flags.threads, tr("Games at a time (one a core)"));
    trial.add_flag("--json", flags.json, tr("Print the results as JSON"));
    add_game(trial, flags.game);
    trial.footer(examples({"damier boum auto --games 20 --target 512 --seed 1"}));
}

void add_boum_train(CLI::App& boum, Command& chosen) {
    const auto [train, flags] =
        add_command(boum, "train", tr("Learn weights for the solver, on 4x4"), boum_train, chosen);
    train.add_option("--minutes", flags.minutes, tr("For how long"))->type_name("N")->required();
    train
        .add_option("-o,--output", flags.output,
                    tr("Saved every minute; if it exists, training goes on from it"))
        ->type_name("FILE")
        ->required();
    add_value(train, "--threads", "N", flags.threads, tr("At most this many (one a core)"));
    add_value(train, "--after", "FILE", flags.after,
              tr("Learn the stage after these weights, which are for half the target"));
    add_game(train, flags.game);
    train.footer(examples({"damier boum train --minutes 10 -o mine.weights"}));
}

void add_boum_render(CLI::App& boum, Command& chosen) {
    const auto [render, flags] =
        add_command(boum, "render", tr("Draw a position, or a move"), boum_render, chosen);
    add_value(render, "FILE", "", flags.record, tr("A saved game"));
    render.add_option("-o,--output", flags.output, tr("A .png or .svg"))
        ->type_name("FILE")
        ->required();
    add_value(render, "--round", "N", flags.round, tr("Draw it after this many rounds (all)"));
    add_value(render, "--board", "TEXT", flags.board,
              tr("Draw these rows instead, from the top and joined by /"));
    add_value(render, "--move", "TEXT", flags.move,
              tr("Draw it before and after left, right, up, down or \"bomb X Y\""));
    add_value(render, "--merge", "once|cascade", flags.merge,
              tr("Whether a merged object can merge again in the same slide"));
    render.add_flag("--blank", flags.blank, tr("Leave the last board to be filled in"));
    add_value(render, "--cell", "PIXELS", flags.cell, tr("The size of a square (fitted)"));
    render.footer(examples({"damier boum render monday.boum -o monday.png",
                            "damier boum render monday.boum --round 20 --move left -o move.svg"}));
}

} // namespace

void add_boum(CLI::App& app, Command& chosen, const Process& process) {
    CLI::App& boum = *app.add_subcommand("boum", tr("2048 with bombs"));
    boum.require_subcommand(1);

    const auto [play, flags] = add_command(boum, "play", tr("Play a game"), boum_play, chosen);
    add_game(play, flags.game);
    add_front_end(play, flags.front_end, process);
    add_value(play, "--save", "FILE", flags.save,
              tr("Keep the game in this new file, not in the state folder"));
    add_value(play, "--load", "FILE", flags.load, tr("Continue a saved game"));
    play.add_flag("--resume", flags.resume, tr("Continue the last game"));
    add_value(play, "--weights", "FILE", flags.weights, tr("For hints, from boum train"));
    play.footer(
        examples({"damier boum play", "damier boum play --target 512 --size 5x5 --save monday.boum",
                  "damier boum play --load monday.boum"}));

    const auto [replay, showing] =
        add_command(boum, "replay", tr("Check a saved game against the rules, and show it"),
                    boum_replay, chosen);
    replay.add_option("FILE", showing.file, tr("A saved game"))->type_name("")->required();
    replay.add_flag("--json", showing.json, tr("Print only the last position, as JSON"));
    replay.footer(examples({"damier boum replay monday.boum"}));

    const auto [scores, listing] =
        add_command(boum, "scores", tr("List your best results"), boum_scores, chosen);
    scores.add_flag("--json", listing.json, tr("Print the list as JSON"));
    scores.footer(examples({"damier boum scores"}));

    const auto [saved, finding] =
        add_command(boum, "saved", tr("List your unfinished games"), boum_saved, chosen);
    saved.add_flag("--json", finding.json, tr("Print the list as JSON"));
    saved.footer(examples({"damier boum saved"}));

    add_boum_render(boum, chosen);
    add_boum_auto(boum, chosen);
    add_boum_train(boum, chosen);
    boum.add_subcommand("engine", tr("Answer questions about the rules, in JSON Lines"))
        ->callback([&chosen] { chosen = boum_engine; })
        ->footer(examples(
            {R"(echo '{"board": "1 1 ./. +3 .", "max": 64, "action": "left"}' | damier boum engine)"}));
}

} // namespace damier::cli
