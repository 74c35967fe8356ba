#pragma once

#include "core/translate.hpp"
#include "play/actions.hpp"
#include "window/look.hpp"

#include <QAction>
#include <QMainWindow>
#include <QMenuBar>

#include <map>

namespace damier::window {

/// A window's actions and menus, made from the table of bindings.
template <class Action> class Menus {
public:
    Menus(QMainWindow& window, std::span<const play::Binding<Action>> bindings,
          const std::function<void(Action)>& perform) {
        for (const auto& binding : bindings) {
            QAction* action = actions_[binding.action] =
                new QAction(to_qt(tr_marked(binding.label)), &window);
            QObject::connect(action, &QAction::triggered, &window,
                             [perform, id = binding.action] { perform(id); });
            window.addAction(action);
            if (binding.menu == play::Menu::none) continue;
            QMenu*& menu = menus_[binding.menu];
            if (menu == nullptr)
                menu = window.menuBar()->addMenu('&' + to_qt(title_of(binding.menu)));
            menu->addAction(action);
        }
        set_keys(bindings);
    }

    /// `bindings` have the same actions as before.
    void set_keys(std::span<const play::Binding<Action>> bindings) {
        bindings_ = bindings;
        for (const auto& binding : bindings) {
            QAction* action = actions_.at(binding.action);
            QList<QKeySequence> keys;
            for (const QString& key : to_qt(binding.keys).split(' '))
                keys.push_back(QKeySequence(key));
            action->setShortcuts(keys);
            action->setToolTip(action->text() + "   " + to_qt(binding.key_list(false)));
        }
    }

    QAction* operator[](Action action) const { return actions_.at(action); }
    [[nodiscard]] QMenu* menu(play::Menu which) const { return menus_.at(which); }

    void check(Action action, bool on) const {
        actions_.at(action)->setCheckable(true);
        actions_.at(action)->setChecked(on);
    }

    /// As HTML.
    [[nodiscard]] QString help(std::string_view introduction) const {
        QString html =
            "<p>" + to_qt(introduction).toHtmlEscaped() + "</p><table cellspacing=\"4\">";
        for (const auto& binding : bindings_) {
            html +=
                QString("<tr><td><b>%1</b></td><td>%2</td></tr>")
                    .arg(to_qt(binding.key_list(false)).toHtmlEscaped().replace("  ", " &nbsp; "),
                         to_qt(tr_marked(binding.label)).toHtmlEscaped());
        }
        return html + "</table>";
    }

private:
    std::span<const play::Binding<Action>> bindings_;
    std::map<Action, QAction*> actions_;
    std::map<play::Menu, QMenu*> menus_;
};

} // namespace damier::window
