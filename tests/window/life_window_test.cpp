#include "core/platform/disk.hpp"
#include "support/life.hpp"
#include "support/pictures.hpp"
#include "window/life_window.hpp"
#include "window/window_test.hpp"

#include <QAbstractButton>
#include <QClipboard>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QTabBar>
#include <QTableWidget>
#include <QTextBrowser>
#include <QToolBar>

namespace damier::test {
namespace {

class LifeWindow : public WindowTest {
protected:
    [[nodiscard]] const play::LifeFrame& frame() { return window.play().frame(); }
    [[nodiscard]] QWidget* canvas() const { return window.findChild<QWidget*>("canvas"); }

    [[nodiscard]] QPoint over(int x, int y) {
        const Rect dots = window.play().camera().dots_of({x, y, 1, 1});
        return QPoint(static_cast<int>(dots.x + (dots.width / 2)),
                      static_cast<int>(dots.y + (dots.height / 2))) /
               window.devicePixelRatioF();
    }

    testing::AssertionResult has_cells(const Points& cells) {
        if (eventually([&] { return points_of(frame().pattern) == cells; }))
            return testing::AssertionSuccess();
        return testing::AssertionFailure() << to_text(frame().pattern) << window.play().message();
    }

    bool says(std::string_view text) {
        return eventually([&] { return window.play().message().find(text) != std::string::npos; });
    }

    void choose_file(const std::string& name) {
        auto* field = dialog<QFileDialog>().findChild<QLineEdit*>("fileNameEdit");
        // Typing would drop the selection of a file that was offered.
        dialog<QFileDialog>().findChild<QListView*>("listView")->clearSelection();
        field->setText(QString::fromStdString(folder.path(name)));
        QTest::keyClick(field, Qt::Key_Return);
    }

    static void type_in_form(const char* text) {
        auto* field = dialog<window::FormDialog>().findChild<QLineEdit*>();
        field->setText(text);
        QTest::keyClick(field, Qt::Key_Return);
    }

    void click_pattern(int row) {
        auto* list = window.findChild<QListView*>("patterns");
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                          list->visualRect(list->model()->index(row, 0)).center());
    }

    const Points glider{{1, 0}, {2, 1}, {0, 2}, {1, 2}, {2, 2}};
    window::LifeWindow window{{[](Size) { return built_in("glider"); }, {}, "glider"}};
};

TEST_F(LifeWindow, StepsRunsJumpsAndAnalyses) {
    EXPECT_FALSE(frame().running);
    press(window, "Return, Return, B");
    ASSERT_TRUE(has_cells(points_of(advanced(built_in("glider"), 1))));
    press(window, "Space");
    ASSERT_TRUE(eventually([&] { return frame().pattern.generation > 3; }));
    press(window, "G");
    type_in_form("2^70");
    ASSERT_TRUE(eventually([&] { return frame().pattern.generation == BigInt(1) << 70; }));
    press(window, "O");
    EXPECT_TRUE(says("Spaceship, period 4"));
    press(window, "R");
    ASSERT_TRUE(eventually([&] { return frame().pattern.generation == 0; }));
    EXPECT_TRUE(has_cells(glider));
}

TEST_F(LifeWindow, DrawsCellsSharplyInBothThemes) {
    const auto colour = [&](int x, int y) {
        return canvas()->grab().toImage().pixelColor(over(x, y) * 2).lightness();
    };
    EXPECT_LT(colour(1, 0), 60);
    EXPECT_EQ(colour(0, 0), 255);
    // A grid line is one real pixel, with nothing blurred beside it.
    const QImage image = canvas()->grab().toImage();
    std::map<QRgb, int> colours;
    for (int x = 0; x < window.play().camera().scale(); ++x)
        ++colours[image.pixel((over(0, 0) * 2) - QPoint(x, 0))];
    EXPECT_THAT(colours, testing::ElementsAre(testing::Pair(testing::_, 1),
                                              testing::Pair(0xFFFFFFFF, testing::_)));
    press(window, "Ctrl+D");
    EXPECT_GT(colour(1, 0), 200);
    EXPECT_TRUE(play::load_preferences(disk(), play::default_preferences_path(disk())).dark_theme);
}

TEST_F(LifeWindow, TheMouseDrawsAndErases) {
    drag(canvas(), Qt::LeftButton, {}, over(0, 2), over(3, 2));
    ASSERT_TRUE(has_cells({{1, 0}, {2, 1}}));
    drag(canvas(), Qt::LeftButton, {}, over(-2, -2), over(0, 0));
    // On the plane the right button pans, until ageing makes it a teaching world.
    QTest::mouseClick(canvas(), Qt::RightButton, {}, over(1, 0));
    press(window, "V");
    ASSERT_TRUE(eventually([&] { return frame().pattern.world.ageing; }));
    QTest::mouseClick(canvas(), Qt::RightButton, {}, over(2, 1));
    ASSERT_TRUE(has_cells({{-2, -2}, {-1, -1}, {0, 0}, {1, 0}}));
    EXPECT_EQ(frame().pattern.grid({2, 1, 1, 1}).cell(2, 1), Cell::non_viable());
    press(window, "U, U, U, U");
    EXPECT_TRUE(has_cells(glider));
}

TEST_F(LifeWindow, ASelectionMovesTurnsAndIsUndoneAStepAtATime) {
    drag(canvas(), Qt::LeftButton, Qt::ShiftModifier, over(0, 0), over(2, 2));
    drag(canvas(), Qt::LeftButton, {}, over(1, 1), over(4, 1));
    press(window, "Ctrl+R, Ctrl+J, Return");
    ASSERT_TRUE(has_cells({{3, 0}, {4, 0}, {3, 1}, {5, 1}, {3, 2}}));
    press(window, "Ctrl+Z, Ctrl+Z");
    EXPECT_TRUE(has_cells({{4, 0}, {5, 1}, {3, 2}, {4, 2}, {5, 2}}));
    press(window, "Ctrl+Z");
    EXPECT_TRUE(has_cells(glider));
}

TEST_F(LifeWindow, CopiesAndPastesRle) {
    press(window, "Ctrl+A, Ctrl+X");
    ASSERT_TRUE(has_cells({}));
    EXPECT_EQ(points_of(parse_pattern(QApplication::clipboard()->text().toStdString())), glider);
    QApplication::clipboard()->setText(
        "Look what I found:\nCode: Select all\n\nx = 3, y = 1, rule = B3/S23\r\n3o!\r\nA blinker!");
    press(window, "Ctrl+V, Return");
    EXPECT_TRUE(has_cells({{0, 1}, {1, 1}, {2, 1}}));
}

TEST_F(LifeWindow, SavesExportsAndReopens) {
    press(window, "Ctrl+S");
    choose_file("mine");
    ASSERT_TRUE(says("Saved in"));
    press(window, "Ctrl+E");
    choose_file("mine.png");
    ASSERT_TRUE(says("Drawn in"));
    EXPECT_EQ(decode_png(contents_of(folder.path("mine.png"))).width, 5 * 24);

    click_pattern(0);
    ASSERT_TRUE(has_cells(points_of(built_in("acorn"))));
    auto* recent = window.findChild<QMenu*>("recent");
    Q_EMIT recent->aboutToShow();
    EXPECT_EQ(recent->actions().at(0)->text().toStdString(), folder.path("mine.rle"));
    recent->actions().at(0)->trigger();
    EXPECT_TRUE(has_cells(glider));
}

TEST_F(LifeWindow, StampsWhatWasSearchedForAndPicturesTheAnalysis) {
    window.findChild<QLineEdit*>("search")->setText("BEEH");
    window.findChild<QAbstractButton*>("stamp")->click();
    click_pattern(0);
    QTest::mouseClick(canvas(), Qt::LeftButton, {}, over(-6, -6));
    ASSERT_TRUE(eventually([&] { return frame().population == 11; }));
    press(window, "O");
    auto* objects = window.findChild<QListWidget*>("objects");
    ASSERT_TRUE(eventually([&] { return objects->count() == 2; }));
    EXPECT_EQ(objects->item(1)->text().toStdString(), "1 beehive");
    window.findChild<QAbstractButton*>("copy_finding")->click();
    EXPECT_THAT(QApplication::clipboard()->text().toStdString(), HasSubstr("1 glider, 1 beehive"));
}

TEST_F(LifeWindow, ANameThatIsStillBeingTypedIsSaved) {
    auto* name = window.findChild<QLineEdit*>("name");
    name->selectAll();
    QTest::keyClicks(name, "<b>Mine");
    press(window, "Ctrl+S");
    choose_file("mine");
    ASSERT_TRUE(says("Saved in"));
    EXPECT_EQ(load_pattern(folder.path("mine.rle")).description.name, "<b>Mine");
}

TEST_F(LifeWindow, ABadFileLeavesTheWorldAndADroppedOneOpens) {
    folder.write("page.rle", "<html>Not found</html>");
    press(window, "N");
    choose_file("page.rle");
    ASSERT_TRUE(says("not a pattern"));
    EXPECT_TRUE(has_cells(glider));

    QMimeData dragged;
    dragged.setUrls(
        {QUrl::fromLocalFile(QString::fromStdString(folder.write("é é.cells", "OO\n")))});
    QDragEnterEvent enter({9, 9}, Qt::CopyAction, &dragged, Qt::LeftButton, {});
    QDropEvent drop({9, 9}, Qt::CopyAction, &dragged, Qt::LeftButton, {});
    QApplication::sendEvent(&window, &enter);
    QApplication::sendEvent(&window, &drop);
    EXPECT_TRUE(has_cells({{0, 0}, {1, 0}}));
}

TEST_F(LifeWindow, ARefusedRuleKeepsItsDialogOpen) {
    press(window, "E");
    type_in_form("B9");
    const auto* complaint = dialog<window::FormDialog>().findChild<QLabel*>("complaint");
    EXPECT_TRUE(complaint->isVisible());
    EXPECT_THAT(complaint->text().toStdString(), HasSubstr("not a rule"));
    type_in_form("HighLife");
    EXPECT_TRUE(eventually([&] { return frame().pattern.world.rule.to_string() == "B36/S23"; }));
    EXPECT_EQ(QApplication::activeModalWidget(), nullptr);
}

TEST_F(LifeWindow, AFileDialogComesBackWithItsComplaint) {
    press(window, "Ctrl+S");
    choose_file("mine.doc");
    EXPECT_THAT(dialog<QFileDialog>().windowTitle().toStdString(), HasSubstr(".rle"));
    choose_file("mine.mc");
    EXPECT_TRUE(says("Saved in"));
}

TEST_F(LifeWindow, MenusAreInGroupsWithTheClipboardUnderEdit) {
    for (const QAction* title : window.menuBar()->actions()) {
        QStringList labels;
        for (int in_group = 0; const QAction* item : title->menu()->actions()) {
            in_group = item->isSeparator() ? 0 : in_group + 1;
            EXPECT_LE(in_group, 5) << item->text().toStdString();
            labels << item->text();
        }
        EXPECT_EQ(labels.contains("Cut") && labels.contains("Paste"), title->text() == "&Edit");
    }
}

TEST_F(LifeWindow, ALongWayShowsItsProgressAndItsButtonStopsIt) {
    window.play().open_text("x=4,y=4,rule=B34/S34\n4o$ob2o$2obo$4o$3o!", "growth");
    ASSERT_TRUE(eventually([&] { return frame().openings == 1; }));
    press(window, "G");
    type_in_form("2^200");
    auto* strip = window.findChild<QWidget*>("progress");
    ASSERT_TRUE(eventually([&] { return strip->isVisible(); }));
    EXPECT_THAT(strip->findChild<QLabel*>()->text().toStdString(), StartsWith("Going to"));
    strip->findChild<QAbstractButton*>()->click();
    EXPECT_TRUE(eventually([&] { return !frame().target && !strip->isVisible(); }));
}

TEST_F(LifeWindow, SaveAsksForANameOnceAndSaveAsAlways) {
    press(window, "Ctrl+S");
    choose_file("mine");
    ASSERT_TRUE(says("Saved in"));
    press(window, "D, Ctrl+S");
    EXPECT_EQ(QApplication::activeModalWidget(), nullptr);
    ASSERT_TRUE(says("Saved in"));
    EXPECT_EQ(load_pattern(folder.path("mine.rle")).population(), 6);
    press(window, "Ctrl+Shift+S");
    choose_file("other");
    EXPECT_TRUE(says("other.rle"));
    window.play().open("block");
    press(window, "Ctrl+S");
    dialog<QFileDialog>().reject();
}

TEST_F(LifeWindow, TheStatusSpellsOutTheSpeedAndTheZoomAndTabsAreToldApart) {
    while (window.play().camera().viewport().zoom < 1) window.play().zoom(-1);
    press(window, "F1");
    EXPECT_THAT(dialog<QDialog>().findChild<QTextBrowser*>()->toPlainText().toStdString(),
                testing::ContainsRegex("Clipboard\\s+Cut"));
    dialog<QDialog>().reject();
    EXPECT_THAT(window.findChild<QLabel*>("status")->text().toStdString(),
                testing::ContainsRegex("Paused +Speed: 10 generations a second +Zoom 1:2$"));
    press(window, "Ctrl+T, Ctrl+T");
    EXPECT_THAT(window.tabs().titles(), testing::ElementsAre("Glider", "Untitled 2", "Untitled 3"));
    press(window, "V");
    EXPECT_TRUE(eventually(
        [&] { return window.findChild<QLabel*>("status")->text().contains("Ageing: on"); }));
    auto* bar = window.centralWidget()->findChild<QTabBar*>();
    QApplication::processEvents();
    QTest::mouseClick(bar->tabButton(1, QTabBar::RightSide), Qt::LeftButton);
    EXPECT_THAT(window.tabs().titles(), testing::ElementsAre("Glider", "Untitled 3"));
}

TEST_F(LifeWindow, NoIconOfTheToolbarIsAnotherOrItsMirrorImage) {
    std::vector<std::pair<QString, QImage>> icons;
    for (const QAction* action : window.findChild<QToolBar*>()->actions()) {
        // Redo is meant to mirror Undo.
        if (!action->icon().isNull() && action->text() != "Redo")
            icons.emplace_back(action->text(), action->icon().pixmap(24).toImage());
    }
    ASSERT_GT(icons.size(), 15U);
    const auto differing_dots = [](const QImage& one, const QImage& other) {
        int count = 0;
        for (int y = 0; y < one.height(); ++y) {
            for (int x = 0; x < one.width(); ++x)
                count +=
                    std::abs(qAlpha(one.pixel(x, y)) - qAlpha(other.pixel(x, y))) > 128 ? 1 : 0;
        }
        return count;
    };
    for (auto one = icons.begin(); one != icons.end(); ++one) {
        for (auto other = one + 1; other != icons.end(); ++other) {
            EXPECT_GT(std::min(differing_dots(one->second, other->second),
                               differing_dots(one->second.mirrored(true, false), other->second)),
                      20)
                << one->first.toStdString() << ", " << other->first.toStdString();
        }
    }
}

TEST_F(LifeWindow, TheAnalysisIsATableAndAClickMarksAnObject) {
    window.resize(1120, 720);
    press(window, "O");
    const auto* figures = window.findChild<QTableWidget*>("figures");
    ASSERT_TRUE(eventually([&] { return figures->isVisible() && figures->height() > 130; }));
    const int row = figures->findItems("Speed", Qt::MatchExactly).at(0)->row();
    EXPECT_EQ(figures->item(row, 1)->text().toStdString(), "c/4 diagonal");
    const QImage plain = canvas()->grab({over(-2, -2), over(4, 4)}).toImage();
    const auto* objects = window.findChild<QListWidget*>("objects");
    QTest::mouseClick(objects->viewport(), Qt::LeftButton, {},
                      objects->visualItemRect(objects->item(0)).center());
    ASSERT_TRUE(says("Marked"));
    EXPECT_NE(canvas()->grab({over(-2, -2), over(4, 4)}).toImage(), plain);
}

using RecoveringWindow = WindowTest;

TEST_F(RecoveringWindow, SixTabsComeBackFromOneListBesideThePatternThatWasAskedFor) {
    const play::LifeLaunch glider{[](Size) { return built_in("glider"); }, {}, "glider"};
    {
        window::LifeWindow ended(glider);
        for (int tab = 0; tab < 6; ++tab) press(ended, "Ctrl+T, D");
    }
    window::LifeWindow window(glider);
    auto* list = dialog<window::FormDialog>().findChild<QListWidget*>();
    ASSERT_EQ(list->count(), 6);
    EXPECT_THAT(list->item(0)->text().toStdString(),
                testing::MatchesRegex("Untitled, 1 cell, [-0-9]+ [0-9]+:[0-9]+"));
    EXPECT_FALSE(list->item(0)->icon().isNull());
    // The key that draws a cell must not delete them.
    QTest::keyClick(list, Qt::Key_D);
    ASSERT_TRUE(list->isVisible());
    QTest::keyClick(list, Qt::Key_Y);
    EXPECT_TRUE(eventually([&] { return window.play().frame().population == 1; }));
    ASSERT_EQ(window.tabs().titles().size(), 7U);
    EXPECT_EQ(window.tabs().titles().front(), "Glider");
    EXPECT_EQ(QApplication::activeModalWidget(), nullptr);
}

TEST_F(LifeWindow, AsksBeforeDiscardingEdits) {
    press(window, "D, Q");
    click_in_form("cancel");
    EXPECT_TRUE(window.isVisible());
    press(window, "Q");
    click_in_form("yes");
    EXPECT_FALSE(window.isVisible());
}

TEST_F(LifeWindow, AsksBeforeOpeningAFileThatIsCutShort) {
    folder.write("cut.rle", "x = 3, y = 9\n3o$");
    press(window, "N");
    choose_file("cut.rle");
    ASSERT_TRUE(eventually([&] { return window.findChild<QDialog*>("accept_loss") != nullptr; }));
    EXPECT_THAT(dialog<window::FormDialog>().form().text, HasSubstr("cut short"));
    click_in_form("yes");
    EXPECT_TRUE(has_cells({{0, 0}, {1, 0}, {2, 0}}));
}

TEST(WindowProgram, ExplainsWhatIsMissing) {
    const TempDir folder;
    const std::string bare = "env -u DISPLAY -u WAYLAND_DISPLAY -u QT_QPA_PLATFORM ";
    const Outcome no_display = shell(folder, bare + "damier life play --window");
    EXPECT_EQ(no_display.status, 1);
    EXPECT_THAT(no_display.err, HasSubstr("there is no display"));
    const Outcome no_window = shell(folder, "cp $(which damier) . && ./damier boum play --window");
    EXPECT_EQ(no_window.status, 1);
    EXPECT_THAT(no_window.err, HasSubstr("built without its window"));
}

} // namespace
} // namespace damier::test
