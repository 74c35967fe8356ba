// The questions of both games, and what they refuse.

#include "play/boum/forms.hpp"
#include "play/boum_control.hpp"
#include "play/life_control.hpp"

namespace damier::test {
namespace {

using LifeForms = LifeControl;
using BoumForms = BoumControl;

TEST_F(LifeForms, ARefusedAnswerSaysWhyAndTheSameFormTakesABetterOne) {
    start(built_in("glider"));
    press({LifeAction::rule});
    play::Form form = asked("rule");
    EXPECT_EQ(form.fields.at(0).value, "B3/S23");
    form.fields[0].value = "B9";
    EXPECT_FALSE(form.submit(form.default_button()));
    EXPECT_THAT(form.complaint, HasSubstr("not a rule"));
    form.fields[0].value = "HighLife";
    EXPECT_TRUE(form.submit(form.default_button()));
    EXPECT_EQ(form.complaint, "");
    settle();
    EXPECT_EQ(life->frame().pattern.world.rule.to_string(), "B36/S23");
}

TEST_F(LifeForms, EachChecksItsAnswerBeforeAnythingChanges) {
    start(built_in("lwss"));
    press({LifeAction::ageing, LifeAction::select_all});
    const auto complaint = [&](LifeAction action, const char* form, const auto&... values) {
        press({action});
        return answer(form, values...);
    };
    EXPECT_THAT(complaint(LifeAction::go_to, "generation", "soon"), HasSubstr("not a count"));
    EXPECT_THAT(complaint(LifeAction::go_to, "generation", "-1"), HasSubstr("generation 0"));
    EXPECT_EQ(complaint(LifeAction::go_to, "generation", " "), "Generation: it cannot be empty");
    EXPECT_THAT(complaint(LifeAction::rule, "rule", "WireWorld"), HasSubstr("two-state"));
    EXPECT_THAT(complaint(LifeAction::fill_selection, "fill", "101"), StartsWith("Density"));
    EXPECT_THAT(complaint(LifeAction::fill_selection, "fill", "9", "C4"), HasSubstr("square"));
    EXPECT_THAT(complaint(LifeAction::save, "file_to_save", "a.doc"), HasSubstr(".rle"));
    EXPECT_THAT(complaint(LifeAction::export_picture, "picture_to_save", "a"), HasSubstr(".png"));
    settle();
    EXPECT_FALSE(life->has_edits());
    EXPECT_EQ(points_of(life->frame().pattern), points_of(built_in("lwss")));
}

TEST_F(LifeForms, EnterNeverAgreesToALoss) {
    const auto nothing = [] {};
    EXPECT_EQ(play::discard_form(nothing, nothing).default_button(), "save");
    EXPECT_EQ(play::loss_form("why", nothing).default_button(), "");
    EXPECT_EQ(play::replace_form("a.rle", nothing).default_button(), "");
}

TEST_F(LifeForms, RuleFilesComeFromTheHostsStorage) {
    storage.files["rules/Fill.rule"] =
        "@RULE "
        "Fill\n@TABLE\nn_states:2\nneighborhood:vonNeumann\nsymmetries:rotate4\n0,1,0,0,0,1\n";
    const std::string text = "x = 1, y = 1, rule = Fill\nA!";
    start(Pattern());
    life->paste_text(text);
    EXPECT_EQ(life->message(), "What you pasted is meant for Fill.");
    press({LifeAction::stop});
    life->open_text(text, "a");
    press({LifeAction::step});
    EXPECT_EQ(life->frame().population, 5);
}

TEST_F(BoumForms, ABadFieldIsNamedAndFocusedButDoesNotKeepAGameFromBeingResumed) {
    start({{64}, 3, 3});
    play_round();
    play::Form form = new_game_form(controller.emplace(host(), play::BoumLaunch{}));
    form.fields.at(2).value = "99";
    EXPECT_FALSE(form.submit("start"));
    EXPECT_THAT(form.complaint, StartsWith("Height: "));
    EXPECT_EQ(form.focus, 2U);
    EXPECT_EQ(controller->session(), nullptr);
    form.focus = form.fields.size() - 1;
    EXPECT_TRUE(form.submit(form.default_button()));
    EXPECT_EQ(rounds(), 1U);
}

} // namespace
} // namespace damier::test
