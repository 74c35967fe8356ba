#include "commands/command_line.hpp"
#include "core/platform/interrupt.hpp"
#include "core/translate.hpp"
#include "window/boum_window.hpp"
#include "window/life_window.hpp"

#include <QApplication>
#include <QLibraryInfo>
#include <QTimer>
#include <QTranslator>

#include <iostream>

namespace damier::window {
namespace {

/// Qt's own answer to a missing display is a page of advice on plugins, and an abort.
void explain_missing_display(QtMsgType type, const QMessageLogContext&, const QString&) {
    if (type != QtFatalMsg) return;
    const char* display = std::getenv("DISPLAY");
    std::cerr
        << (display == nullptr || *display == '\0'
                ? tr("cannot open a window: there is no display, as DISPLAY is not set; leave out "
                     "--window to play in the terminal\n")
                : tr("cannot open a window: the display in DISPLAY does not answer, or Qt lacks "
                     "its plugin (qt6-qpa-plugins); leave out --window to play in the terminal\n"));
    std::_Exit(1);
}

template <class Window, class Game> void show(Game& game) {
    std::string name = "damier";
    std::array<char*, 2> arguments{name.data(), nullptr};
    int count = 1;
    const QtMessageHandler usual = qInstallMessageHandler(explain_missing_display);
    const QApplication application(count, arguments.data());
    qInstallMessageHandler(usual);
    // Qt's own buttons and dialogs take the language that our messages are in.
    QTranslator qt_words;
    if (qt_words.load(tr_qt("qtbase_en"), QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QApplication::installTranslator(&qt_words);
    QGuiApplication::setDesktopFileName("damier");
    QApplication::setWindowIcon(application_icon());
    Window window(game);
    // A signal ends the loop, so that the game can keep what is unsaved as it is destroyed.
    const InterruptCatcher catcher;
    QTimer watch;
    QObject::connect(&watch, &QTimer::timeout, [] {
        if (was_interrupted()) QApplication::exit();
    });
    watch.start(100);
    QApplication::exec();
    if (was_interrupted()) throw Signalled(caught_signal());
}

} // namespace
} // namespace damier::window

int main(int argc, char** argv) {
    using namespace damier;
    return cli::run_command_line(
        argc, {.arguments = argv,
               .window = {window::show<window::LifeWindow, const play::LifeLaunch>,
                          window::show<window::BoumWindow, play::BoumController>}});
}
