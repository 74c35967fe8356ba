#pragma once

#include "support/system.hpp"
#include "window/form_dialog.hpp"

#include <QApplication>
#include <QPushButton>
#include <QTest>

namespace damier::test {

/// Gives each test its own XDG folders, and ways to use a window as a player does.
class WindowTest : public testing::Test {
protected:
    WindowTest() {
        for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"})
            ::setenv(variable, folder.path().c_str(), 1);
    }

    template <class Condition> static bool eventually(Condition condition) {
        return QTest::qWaitFor(condition, 30'000);
    }

    /// Such as `Ctrl+A, Del`.
    static void press(QWidget& window, const char* keys) {
        for (const QString& key : QString(keys).split(", ")) {
            window.activateWindow();
            ASSERT_TRUE(QTest::qWaitForWindowActive(&window));
            QTest::keySequence(&window, QKeySequence(key));
        }
    }

    static void drag(QWidget* widget, Qt::MouseButton button, Qt::KeyboardModifiers held,
                     QPoint from, QPoint to) {
        QTest::mousePress(widget, button, held, from);
        QMouseEvent move(QEvent::MouseMove, to, widget->mapToGlobal(to), Qt::NoButton, button,
                         held);
        QApplication::sendEvent(widget, &move);
        QTest::mouseRelease(widget, button, held, to);
    }

    template <class Dialog> static Dialog& dialog() {
        const auto find = [] { return dynamic_cast<Dialog*>(QApplication::activeModalWidget()); };
        if (!eventually([&] { return find() != nullptr; })) throw Error("the dialog did not open");
        return *find();
    }

    static void click_in_form(const char* button) {
        dialog<window::FormDialog>().findChild<QPushButton*>(button)->click();
    }

    TempDir folder;
};

} // namespace damier::test
