#pragma once

#include "play/form.hpp"
#include "web/bridge/values.hpp"

#include <map>

namespace damier::web {

/// The forms that the page has been given, which it answers by their names.
class OpenForms {
public:
    /// Keeps the form until it is answered or asked again, and returns it as the page takes it.
    val ask(play::Form form);
    /// Returns the refusal, or undefined if the answer was accepted.
    val submit(const std::string& name, const std::string& button, const val& values);
    /// A form may hold a lock, which it gives up now.
    void dismiss(const std::string& name) { forms_.erase(name); }
    [[nodiscard]] bool is_empty() const { return forms_.empty(); }

private:
    std::map<std::string, play::Form> forms_;
};

} // namespace damier::web
