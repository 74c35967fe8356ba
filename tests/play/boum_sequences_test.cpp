// Seeded random sequences of keys, and what must hold after any of them.

#include "play/boum_control.hpp"
#include "support/dice.hpp"

namespace damier::test {
namespace {

using BoumSequences = BoumControl;

TEST_F(BoumSequences, TheRecordIsAlwaysTheGameShownWhichCountsOnce) {
    const auto keys =
        split_words("Left Right Up Down Left Right Up Down Left Down y y b Esc t 0 1 2");
    for (int seed = 0; seed < 60; ++seed) {
        SCOPED_TRACE(seed);
        Dice dice(seed);
        storage.files.clear();
        confirms_slides = dice.one_in(2);
        start({{4096}, dice.between(3, 5), 4});
        for (int turn = 0; turn < 120 && game().status() == boum::Status::playing; ++turn) {
            controller->press(dice.one_in(25) ? dice.pick<std::string_view>({"u", "h", "a"})
                                              : dice.pick(keys));
            time += 0.1;
            controller->pump();
            if (dice.one_in(3)) controller->record_score();
            const auto path = controller->session()->saved_at();
            ASSERT_TRUE(path || rounds() == 0);
            if (!path) continue;
            const boum::Game saved = boum::load_record(storage, *path).game;
            ASSERT_EQ(std::tuple(saved.position(), saved.points(), saved.assisted()),
                      std::tuple(game().position(), game().points(), game().assisted()));
        }
        const bool assisted = game().assisted();
        controller.reset();
        ASSERT_EQ(scores().size(), 1U);
        ASSERT_EQ(std::pair(scores()[0].assisted, scores()[0].played),
                  std::pair(assisted, std::uint64_t{1}));
    }
}

} // namespace
} // namespace damier::test
