#pragma once

#include <cstdint>
#include <map>
#include <vector>

// Highway compiles each kernel for several instruction sets, its targets. Its own way to choose
// among them needs its shared library, which in Debian 12 spends 4 ms of every start calibrating a
// timer.

namespace damier::life {

/// Highway's bits for the targets that are compiled and that this processor has, the best first.
const std::vector<std::int64_t>& simd_targets();

/// The target that new engines use. Tests set it to each of the others in turn.
std::int64_t& chosen_simd_target();

template <class Function>
Function for_chosen_target(const std::map<std::int64_t, Function>& by_target) {
    return by_target.at(chosen_simd_target());
}

} // namespace damier::life

/// A pointer to the function of that name in the chosen target's namespace, after <hwy/highway.h>.
#define DAMIER_FOR_CHOSEN_TARGET(name)                                                             \
    damier::life::for_chosen_target<decltype(&HWY_STATIC_DISPATCH(name))>(                         \
        {{HWY_AVX3, HWY_CHOOSE_AVX3(name)},                                                        \
         {HWY_AVX2, HWY_CHOOSE_AVX2(name)},                                                        \
         {HWY_SSSE3, HWY_CHOOSE_SSSE3(name)},                                                      \
         {HWY_STATIC_TARGET, &HWY_STATIC_DISPATCH(name)}})
