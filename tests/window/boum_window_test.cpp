#include "host/desktop.hpp"
#include "window/boum_window.hpp"
#include "window/window_test.hpp"

#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace damier::test {
namespace {

/// Its player has chosen to confirm each slide.
class BoumWindow : public WindowTest {
protected:
    BoumWindow() {
        play::RememberedPreferences(host::desktop().storage, {})
            .toggle(&play::Preferences::instant_slides);
    }
};

using NewBoumWindow = WindowTest;

TEST_F(NewBoumWindow, OneKeyIsAMove) {
    play::BoumController controller(host::desktop(), {.ask = false, .seed = 1});
    window::BoumWindow window(controller);
    press(window, "Left, Up, Right, Down");
    EXPECT_EQ(controller.session()->game().rounds(), 4U);
}

TEST_F(BoumWindow, FormThenKeysThenResuming) {
    {
        play::BoumController controller(host::desktop(), {.seed = 1});
        window::BoumWindow window(controller);
        auto& form = dialog<window::FormDialog>();
        form.findChild<QComboBox*>()->setCurrentText("none");
        QTest::keyClick(&form, Qt::Key_Return);
        ASSERT_EQ(controller.session(), nullptr);
        form.findChild<QComboBox*>()->setCurrentText("512");
        form.findChildren<QSpinBox*>().at(1)->setValue(5);
        QTest::keyClick(&form, Qt::Key_Return);
        ASSERT_EQ(controller.settings(), (boum::Settings{{512}, 4, 5}));

        press(window, "I");
        EXPECT_EQ(controller.session()->game().rounds(), 0U);
        // The second move does not wait for the first to be shown.
        press(window, "Y, T, Down, Up, U, Y");
        EXPECT_EQ(controller.session()->game().rounds(), 2U);
    }
    play::BoumController controller(host::desktop(), {});
    const window::BoumWindow window(controller);
    click_in_form("resume");
    EXPECT_EQ(controller.session()->game().rounds(), 2U);
    EXPECT_TRUE(controller.preferences().instant_slides);
}

TEST_F(BoumWindow, EnterInTheTargetStartsTheGameThatIsOffered) {
    play::BoumController controller(host::desktop(), {.seed = 1});
    const window::BoumWindow window(controller);
    auto* target = dialog<window::FormDialog>().findChild<QComboBox*>("target");
    target->lineEdit()->selectAll();
    QTest::keyClick(target, Qt::Key_Return);
    ASSERT_NE(controller.session(), nullptr);
    EXPECT_EQ(controller.settings().rules.target, 2048U);
}

TEST_F(BoumWindow, TheBoardKeepsItsSizeWhateverTheMessage) {
    fs::copy(fixture("bomb.boum"), folder.path());
    play::BoumController controller(host::desktop(), {.load = folder.path("bomb.boum")});
    window::BoumWindow window(controller);
    QApplication::processEvents();
    const QSize size = window.centralWidget()->size();
    for (const char* key : {"Left", "N", "Q", "N"}) {
        press(window, key);
        QApplication::processEvents();
        EXPECT_EQ(window.centralWidget()->size(), size) << key;
    }
}

TEST_F(BoumWindow, TheMouseDetonatesAndSlides) {
    fs::copy(fixture("bomb.boum"), folder.path());
    play::BoumController controller(host::desktop(), {.load = folder.path("bomb.boum")});
    window::BoumWindow window(controller);
    auto* canvas = dynamic_cast<window::BoumCanvas*>(window.centralWidget());
    const boum::Game& game = controller.session()->game();
    const std::size_t rounds = game.rounds();
    const auto bomb = std::get<boum::Square>(legal_actions(game.position().board).back());
    const QPoint place = canvas->tile_at(bomb.x, bomb.y).center().toPoint();

    const QImage plain = canvas->grab().toImage();
    QTest::mouseClick(canvas, Qt::LeftButton, {}, place);
    const QImage marked = canvas->grab().toImage();
    for (const boum::Square square : game.position().board.squares()) {
        const QPoint inside =
            canvas->tile_at(square.x - 0.3, square.y + 0.3).center().toPoint() * 2;
        EXPECT_EQ(plain.pixel(inside) != marked.pixel(inside),
                  std::abs(square.x - bomb.x) + std::abs(square.y - bomb.y) == 1);
    }
    QTest::mouseClick(canvas, Qt::LeftButton, {}, place);
    EXPECT_EQ(game.rounds(), rounds + 1);
    EXPECT_TRUE(controller.is_moving());
    EXPECT_TRUE(eventually([&] { return !controller.is_moving(); }));

    drag(canvas, Qt::LeftButton, {}, place, place + QPoint(5, -60));
    EXPECT_EQ(controller.session()->selection(), boum::Action(boum::Direction::up));
}

TEST_F(BoumWindow, AutoplayEndsInABannerAndABestResult) {
    play::BoumController controller(host::desktop(),
                                    {.settings = {{8}, 3, 3}, .ask = false, .seed = 1});
    window::BoumWindow window(controller);
    press(window, "H");
    window.findChild<QPushButton*>("yes")->click();
    EXPECT_TRUE(controller.session()->selection());
    press(window, "Esc, A, Y");
    ASSERT_TRUE(eventually([&] { return controller.banner() == "You win!"; }));
    EXPECT_THAT(controller.best(), HasSubstr("with undo or hints"));
}

TEST_F(BoumWindow, TheFirstFormIsOverItsWindowAndSetsTheControls) {
    play::BoumController controller(host::desktop(), {.seed = 1});
    window::BoumWindow window(controller);
    window.move(200, 40);
    auto& form = dialog<window::FormDialog>();
    EXPECT_TRUE(window.frameGeometry().contains(form.geometry().center()));
    for (const char* choice : {"merge", "slides", "keys"})
        form.findChild<QComboBox*>(choice)->setCurrentIndex(1);
    QTest::keyClick(&form, Qt::Key_Return);
    EXPECT_EQ(controller.settings().rules.merge, boum::Merge::cascade);
    press(window, "A");
    EXPECT_EQ(controller.session()->game().rounds(), 1U);
}

TEST_F(BoumWindow, ABombIsTypedAndOtherKeysOnlyCancel) {
    fs::copy(fixture("bomb.boum"), folder.path());
    play::BoumController controller(host::desktop(), {.load = folder.path("bomb.boum")});
    window::BoumWindow window(controller);
    const auto bomb =
        std::get<boum::Square>(legal_actions(controller.session()->game().position().board).back());
    for (const char* key : {"N", "Ctrl+N", "Q", "Ctrl+Q"}) {
        press(window, qPrintable(QString("%1, %2").arg(bomb.x).arg(bomb.y)));
        EXPECT_EQ(controller.session()->selection(), boum::Action(bomb));
        press(window, key);
        EXPECT_FALSE(controller.awaits_answer()) << key;
        EXPECT_EQ(QApplication::activeModalWidget(), nullptr) << key;
    }
    press(window, "Q, Q");
    EXPECT_TRUE(window.isVisible());
    press(window, "Ctrl+Q");
    EXPECT_FALSE(window.isVisible());
}

TEST_F(BoumWindow, TheBannerCoversNoTileAndAClickDismissesIt) {
    play::BoumController controller(host::desktop(),
                                    {.settings = {{2}, 2, 1}, .ask = false, .seed = 1});
    window::BoumWindow window(controller);
    auto* canvas = dynamic_cast<window::BoumCanvas*>(window.centralWidget());
    press(window, "L, L, L, L");
    ASSERT_TRUE(eventually([&] { return controller.banner() == "You win!"; }));
    const QRect tiles = canvas->tile_at(0, 0).united(canvas->tile_at(1, 0)).toRect();
    const QImage under_banner = canvas->grab(tiles).toImage();
    QTest::mouseClick(canvas, Qt::LeftButton, {}, {canvas->width() / 2, 40});
    EXPECT_EQ(controller.banner(), "");
    EXPECT_EQ(canvas->grab(tiles).toImage(), under_banner);
    press(window, "G");
    EXPECT_EQ(controller.session()->game().status(), boum::Status::lost);
}

} // namespace
} // namespace damier::test
