#include "plain/console.hpp"

#include "core/translate.hpp"

#include <iostream>

namespace damier::plain {

void warn(const std::string& message) { std::cerr << tr("warning: {}\n", message); }

void show(const play::Notice& notice) {
    using Kind = play::Notice::Kind;
    if (notice.kind == Kind::warning) warn(notice.text);
    if (notice.kind == Kind::news || notice.kind == Kind::refusal) std::cout << notice.text << '\n';
}

} // namespace damier::plain
