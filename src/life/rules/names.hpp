#pragma once

#include <string>
#include <string_view>

// These functions take a name in lower case.

namespace damier::life {

/// The spelling of a well-known rule, such as `B36/S23` for `high life`; empty for any other name.
/// Spaces and punctuation do not count.
std::string_view spelling_of(std::string_view name);

enum class Notation { three_by_three, larger_than_life, margolus, name };

/// What a spelling looks like, which may yet be faulty.
Notation notation_of(std::string_view name);

/// The family of a rule that damier knows it cannot run, or nothing.
std::string unsupported_family(std::string_view name);

/// Whether it is Larger than Life as Catagolue spells it: `r5b34t45s34t58`, perhaps after `g3`.
bool is_catagolue_wide(std::string_view name);

} // namespace damier::life
