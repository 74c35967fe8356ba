#include "core/translate.hpp"
#include "terminal/front_end.hpp"
#include "terminal/terminal.hpp"
#include "terminal/widgets.hpp"

#include <array>

namespace damier::terminal {

std::optional<play::GameKind> choose_game() {
    const Terminal terminal;
    Canvas canvas;
    const auto entry_of = [](char key, const std::string& name, const std::string& summary) {
        return fmt::format(" {}  {:<15}{:<34}", key, name, summary);
    };
    constexpr int count = 3;
    const std::array<std::string, count> entries{
        entry_of('l', tr("Life"), tr("Conway's game and its relatives")),
        entry_of('b', "Boum", tr("2048 with bombs")), entry_of('q', tr("Quit"), "")};
    constexpr std::array<std::optional<play::GameKind>, count> games{
        play::GameKind::life, play::GameKind::boum, std::nullopt};
    for (int chosen = 0;;) {
        const int top = std::max(0, (Canvas::height() / 2) - 3);
        const int left = std::max(0, (Canvas::width() - canvas.columns_of(entries[0])) / 2);
        Canvas::erase();
        canvas.write_centred(Canvas::width() / 2, top, "d a m i e r", accent);
        for (int row = 0; const std::string& entry : entries) {
            canvas.write(left, top + 2 + row, entry, {.reverse = row == chosen});
            ++row;
        }
        Canvas::show();

        for (const Event& event : Terminal::wait()) {
            if (const auto* mouse = std::get_if<Mouse>(&event)) {
                const int row = mouse->y - top - 2;
                if (mouse->kind == Mouse::Kind::release && row >= 0 && row < count)
                    return games[to_size(row)];
                continue;
            }
            const std::string key = binding_name(std::get<Key>(event));
            if (const std::size_t row = std::string_view("lbq").find(key);
                key.size() == 1 && row < count)
                return games[row];
            if (key == "Return" || key == "Space") return games[to_size(chosen)];
            if (key == "Esc") return std::nullopt;
            if (key == "Up" || key == "Down")
                chosen = (chosen + (key == "Up" ? count - 1 : 1)) % count;
        }
    }
}

} // namespace damier::terminal
