#include "life/compiler/simd.hpp"

#include <hwy/detect_targets.h>

namespace damier::life {

const std::vector<std::int64_t>& simd_targets() {
    static const std::vector<std::int64_t> targets = [] {
        std::vector<std::int64_t> found;
#if HWY_ARCH_X86
        // A target needs every extension that Highway lets the compiler use for it.
        const bool avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2") &&
                          __builtin_cpu_supports("fma") && __builtin_cpu_supports("aes") &&
                          __builtin_cpu_supports("pclmul");
        const bool avx512 =
            avx2 && __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512dq") &&
            __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512cd");
        const std::int64_t present = (avx512 ? HWY_AVX3 : 0) | (avx2 ? HWY_AVX2 : 0) |
                                     (__builtin_cpu_supports("ssse3") ? HWY_SSSE3 : 0);
        for (const std::int64_t target : {HWY_AVX3, HWY_AVX2, HWY_SSSE3}) {
            if ((target & present & HWY_TARGETS & ~HWY_STATIC_TARGET) != 0) found.push_back(target);
        }
#endif
        found.push_back(HWY_STATIC_TARGET);
        return found;
    }();
    return targets;
}

std::int64_t& chosen_simd_target() {
    static std::int64_t target = simd_targets().front();
    return target;
}

} // namespace damier::life
