// Runs a pattern in the real window, and prints its frames a second and its slowest answer to a
// key.

#include "core/platform/stopwatch.hpp"
#include "window/life_window.hpp"

#include <damier/pattern_files.hpp>

#include <QApplication>

#include <iostream>
#include <thread>

namespace {

using namespace damier;

/// Stands between the canvas and its painting, to see each frame finished.
class Watcher final : public QObject {
public:
    explicit Watcher(const play::LifeController& play) : play_(play) {}

    bool eventFilter(QObject* canvas, QEvent* event) override {
        if (event->type() != QEvent::Paint) return false;
        canvas->event(event);
        const BigInt& generation = play_.frame().pattern.generation;
        frames += std::exchange(generation_, generation) != generation ? 1 : 0;
        if (const auto key = std::exchange(pressed, std::nullopt))
            slowest = std::max(slowest, key->seconds());
        return true;
    }

    int frames = 0;
    double slowest = 0;
    std::optional<Stopwatch> pressed; ///< A key that has been handled was sent at this time.

private:
    const play::LifeController& play_;
    BigInt generation_;
};

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    if (argc != 3) return std::cerr << "Usage: window_frames FILE TIMES_FASTER\n", 2;
    window::LifeWindow window({[&](Size) { return load_pattern(argv[1]); }});
    for (int notch = std::stoi(argv[2]); notch > 0; --notch)
        window.play().perform(play::LifeAction::faster);
    Watcher watcher(window.play());
    window.findChild<QWidget*>("canvas")->installEventFilter(&watcher);

    constexpr int keys = 40;
    const Stopwatch stopwatch;
    // Keys are sent from another thread, so that one arrives whether or not the window is busy.
    const std::jthread typist([&] {
        for (int key = 0; key < keys; ++key) {
            std::this_thread::sleep_for(std::chrono::milliseconds(103));
            QMetaObject::invokeMethod(&window, [&, key, sent = Stopwatch()] {
                for (QAction* action : window.actions()) {
                    if (action->shortcut() == QKeySequence(key % 2 == 0 ? "Left" : "Right"))
                        action->trigger();
                }
                watcher.pressed = watcher.pressed.value_or(sent);
            });
        }
        QMetaObject::invokeMethod(&window, [] { QApplication::exit(); });
    });
    QApplication::exec();
    std::cout << watcher.frames / stopwatch.seconds() << ' ' << watcher.slowest << '\n';
}
