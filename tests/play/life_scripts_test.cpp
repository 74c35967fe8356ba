// Running a script, where a function of the test stands for the program.

#include "play/life_control.hpp"
#include "play/script_host.hpp"

namespace damier::test {
namespace {

class LifeScripts : public LifeControl, public play::ScriptHost {
protected:
    LifeScripts() { scripts = this; }

    [[nodiscard]] std::string players_folder() const override { return "/mine"; }
    [[nodiscard]] std::vector<play::Script> list() const override {
        return {{"/mine/a.py", "Does a"}, {"/mine/b\x1b[2J", ""}};
    }
    [[nodiscard]] ProgramOutcome run(const play::Script&, const std::vector<std::string>& words,
                                     std::string_view input, std::uint64_t,
                                     const std::function<bool()>& carry_on) const override {
        if (!carry_on()) return {ProgramOutcome::End::stopped};
        arguments = words;
        given = parse_pattern(input);
        ProgramOutcome outcome{.code = status, .errors = errors};
        outcome.output.append(print(given));
        return outcome;
    }

    void run_script() {
        press({LifeAction::run_script});
        reply("script");
    }

    std::function<std::string(const Pattern&)> print = [](const Pattern&) { return "o!"; };
    int status = 0;
    std::string errors;
    mutable std::vector<std::string> arguments;
    mutable Pattern given;
};

TEST_F(LifeScripts, TheResultIsPastedWhereTheSelectionIsAsOneStep) {
    const Pattern world = built_in("block") | shifted(built_in("glider"), 5, -3);
    start(world);
    select({4, -4, 5, 5});
    print = [](const Pattern& cells) { return to_text(shifted(cells, 20, 0)); };
    run_script();
    EXPECT_TRUE(same_cells(given, shifted(built_in("glider"), 1, 1)));
    const Points both = points_of(world | shifted(built_in("glider"), 25, -3));
    EXPECT_TRUE((Rect{0, 0, 160, 160}.contains(over(27, -1))));
    // Unlike what comes from the clipboard, it does not follow the pointer.
    life->hover(over(0, 0));
    life->hover(over(3, 3));
    press({LifeAction::step});
    EXPECT_EQ(cells(), both);
    press({LifeAction::undo});
    EXPECT_EQ(cells(), points_of(world));
    press({LifeAction::redo});
    EXPECT_EQ(cells(), both);
}

TEST_F(LifeScripts, OnlyTheScriptCanAskToReplaceTheCells) {
    Pattern world = shifted(built_in("glider"), -70, 9);
    world.description.comments = {"damier: replace"};
    start(world);
    print = [](const Pattern& cells) { return to_text(shifted(cells, 0, 10)); };
    run_script();
    EXPECT_EQ(cells().size(), 10);
    press({LifeAction::stop});
    EXPECT_EQ(cells(), points_of(world));
    EXPECT_FALSE(life->has_edits());

    print = [](const Pattern&) { return "#C damier: replace\nx = 2, y = 1\nbo!"; };
    run_script();
    EXPECT_EQ(cells(), (Points{{-69, 9}}));
    print = [](const Pattern&) { return "#C damier: replace\nx = 0, y = 0\n!"; };
    run_script();
    EXPECT_EQ(cells(), Points());
    press({LifeAction::undo, LifeAction::undo});
    EXPECT_EQ(cells(), points_of(world));
}

TEST_F(LifeScripts, AWorldWithEdgesIsGivenWhole) {
    const Pattern torus = Pattern::random(9, 6, 0.5, 1);
    start(torus);
    print = [](const Pattern& cells) {
        Pattern later = advanced(cells, 1);
        later.description.comments = {"damier: replace"};
        return to_text(later);
    };
    run_script();
    EXPECT_EQ(given.world, torus.world);
    EXPECT_EQ(cells(), points_of(advanced(torus, 1)));
}

TEST_F(LifeScripts, AFailureIsShownAsTextAndChangesNothing) {
    start(built_in("glider"));
    status = 1;
    errors = "Traceback\n\x1b[2JValueError: no\n";
    run_script();
    play::Form report = asked("script_failed");
    EXPECT_EQ(report.title, "a.py failed");
    EXPECT_EQ(report.text, "Traceback\n [2JValueError: no\n\nIt exited with status 1.");

    status = 0;
    errors = "";
    print = [](const Pattern&) { return "x = 3, y = 3\nbo$2?o!"; };
    run_script();
    EXPECT_THAT(asked("script_failed").text, HasSubstr("output:2:5"));
    print = [](const Pattern&) { return "\n"; };
    run_script();
    EXPECT_EQ(life->message(), "The script printed no cells.");
    EXPECT_EQ(cells(), points_of(built_in("glider")));
    EXPECT_FALSE(life->has_edits());
}

TEST_F(LifeScripts, ItIsCancelledOrDroppedIfThePlayerGoesOn) {
    start(built_in("blinker"));
    const Points before = cells();
    press({LifeAction::run_script});
    EXPECT_EQ(answer("script"), "");
    press({LifeAction::stop});
    EXPECT_EQ(life->message(), "Cancelled.");
    EXPECT_EQ(cells(), before);
    press({LifeAction::run_script});
    EXPECT_EQ(answer("script"), "");
    press({LifeAction::clear});
    EXPECT_EQ(cells(), Points());
    EXPECT_THAT(life->message(), HasSubstr("script was stopped"));
}

TEST_F(LifeScripts, WarnsOfCellsOutsideTheWorldBeforeTheyAreKept) {
    start(placed_in(built_in("glider"), Topology::torus(8, 8)));
    print = [](const Pattern&) { return "x = 7, y = 1\n7o!"; };
    run_script();
    EXPECT_THAT(life->message(), StartsWith("3 cells lie outside the world"));
    life->pause();
    settle();
    EXPECT_THAT(life->message(), Not(HasSubstr("Esc discards")));
}

TEST_F(LifeScripts, TheFormTakesOnlyAListedScriptAndRemembersIt) {
    start(built_in("blinker"));
    press({LifeAction::run_script});
    EXPECT_THAT(answer("script", "/bin/sh"), HasSubstr("not one of the scripts"));
    press({LifeAction::run_script});
    EXPECT_THAT(answer("script", "/mine/a.py", "\"open"), HasSubstr("not closed"));
    press({LifeAction::run_script});
    reply("script", list().back().path, R"( -3 a="two words" "" \b$x;*)");
    EXPECT_EQ(arguments, (std::vector<std::string>{"-3", "a=two words", "", "\\b$x;*"}));
    press({LifeAction::run_script});
    const play::FormField choice = asked("script").fields.front();
    EXPECT_EQ(choice.value, list().back().path);
    EXPECT_EQ(choice.options.front().label, "a.py: Does a");
    EXPECT_EQ(choice.options.back().label, "b [2J");
}

} // namespace
} // namespace damier::test
