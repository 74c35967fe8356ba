#pragma once

#include "core/colour.hpp"
#include "core/text.hpp"
#include "life/picture/plot.hpp"
#include "life/picture/raster.hpp"
#include "play/actions.hpp"
#include "play/life/analyst.hpp"
#include "play/life/camera.hpp"
#include "play/life/editor.hpp"

namespace damier::play {

/// What the command line asks a front end to show.
struct LifeLaunch {
    /// Is told how many cells fill the view, in case it is to make a random grid of that size.
    std::function<Pattern(Size view)> pattern;
    GameOptions options{};
    std::string source{}; ///< Empty for a random start, which runs at once.
    std::string notice{};
};

/// Life as the terminal and the window play it. They turn input into these calls, from one thread,
/// and draw what it holds. No call waits for the world, and none throws: a refusal is the
/// message().
class LifeController {
public:
    /// `camera` has the screen's size. A random grid is made for `usual_scale`, and fitting goes no
    /// closer than `closest_fit`. `wake` asks for a call to refresh(), from any thread.
    LifeController(const LifeLaunch& launch, Camera camera, int usual_scale, int closest_fit,
                   std::function<void()> wake);

    /// Takes the worker's latest frame and notices.
    void refresh();

    [[nodiscard]] const LifeFrame& frame() const { return *frame_; }
    [[nodiscard]] const life::PopulationSeries& populations() const { return populations_; }
    [[nodiscard]] const std::string& message() const { return message_; }
    [[nodiscard]] const std::optional<Point>& cursor() const { return cursor_; }
    [[nodiscard]] std::optional<Rect> selection() const { return editor_.selection(); }
    /// Whether to ask before the world is discarded.
    [[nodiscard]] bool has_edits() const {
        return frame_->has_edits || !editor_.is_settled(*frame_);
    }
    /// The generation, population, rule, both modes and the speed.
    [[nodiscard]] std::vector<std::string> status(bool brief = false) const;
    [[nodiscard]] std::string title() const;

    [[nodiscard]] Camera& camera() { return camera_; }
    [[nodiscard]] const Camera& camera() const { return camera_; }
    /// The camera's viewport, with anything that is lifted.
    [[nodiscard]] life::Raster raster() const;
    /// Where the world is on the screen.
    [[nodiscard]] Rect world_dots() const;

    /// Does nothing for the actions that need a dialogue or the clipboard.
    void perform(LifeAction action);
    void go_to(std::string_view generation);
    void set_rule(std::string text);
    void open(std::string source);
    void open_text(std::string text, std::string name);
    void save(std::string path);
    void export_picture(std::string path, Theme theme);
    /// Empty if nothing is selected.
    std::string copy();
    void paste(std::string_view text);
    void say(std::string message) { message_ = std::move(message); }

    enum class Tool { draw, non_viable, select, pan };
    // The mouse, at a dot of the screen.
    void press(Tool tool, Point dot);
    void drag(Point dot);
    void release() { grip_.reset(); }

private:
    /// What a press of the mouse has hold of.
    struct Grip {
        Tool tool;
        Point anchor;                   ///< A dot when panning, and otherwise a cell.
        std::optional<Point> carried{}; ///< The corner of the selection, if that is being moved.
    };

    void attempt(const std::function<void()>& work);
    void dispatch(LifeAction action);
    void post(LifeRunner::Task task);
    /// For what ends a run, and should not leave anything lifted.
    void post_paused(LifeRunner::Task task);
    void head_for(std::function<BigInt(const BigInt& present, const Speed&)> target);
    void fit();
    void move_cursor(Point by);
    [[nodiscard]] Point middle_cell() const;

    Camera camera_;
    int closest_fit_;
    LifeRunner worker_;
    LifeEditor editor_{worker_};
    std::shared_ptr<const LifeFrame> frame_;
    life::PopulationSeries populations_;
    Speed speed_;
    std::string message_;
    std::optional<Point> cursor_;
    std::optional<Grip> grip_;
    std::optional<int> fit_after_; // To fit again, once the frame shows that many tasks.
    LifeAnalyst analyst_;
};

} // namespace damier::play
