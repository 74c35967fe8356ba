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
        for (const play::ActionGroup* group = nullptr; const auto& binding : bindings) {
            QAction* action = actions_[binding.action] =
                new QAction(to_qt(tr_marked(binding.label)), &window);
            QObject::connect(action, &QAction::triggered, &window,
                             [perform, id = binding.action] { perform(id); });
            window.addAction(action);
            const play::Menu which = binding.group->menu;
            if (which == play::Menu::none) continue;
            QMenu*& menu = menus_[which];
            if (menu == nullptr) menu = window.menuBar()->addMenu('&' + to_qt(title_of(which)));
            if (std::exchange(group, binding.group) != binding.group && !menu->isEmpty())
                menu->addSeparator();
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

    /// The keys as HTML, in two columns, under the titles of their groups.
    [[nodiscard]] QString help(std::string_view introduction) const {
        QString html = "<p>" + to_qt(introduction).toHtmlEscaped().replace('\n', "</p><p>") +
                       "</p><table><tr><td><table>";
        bool is_first_column = true;
        for (const play::ActionGroup* group = nullptr; const auto& binding : bindings_) {
            if (std::exchange(group, binding.group) != binding.group) {
                if (&binding >= &bindings_[bindings_.size() / 2] &&
                    std::exchange(is_first_column, false))
                    html += R"(</table></td><td style="padding-left: 24px"><table>)";
                html +=
                    QString(
                        R"(<tr><th colspan="2" align="left" style="padding-top: 10px">%1</th></tr>)")
                        .arg(to_qt(tr_marked(group->title)).toHtmlEscaped());
            }
            html +=
                QString(
                    R"(<tr style="white-space: pre"><td>%1   </td><td><code>%2</code></td></tr>)")
                    .arg(to_qt(tr_marked(binding.label)).toHtmlEscaped(),
                         to_qt(binding.key_list(false)).toHtmlEscaped());
        }
        return html + "</table></td></tr></table>";
    }

private:
    std::span<const play::Binding<Action>> bindings_;
    std::map<Action, QAction*> actions_;
    std::map<play::Menu, QMenu*> menus_;
};

} // namespace damier::window
