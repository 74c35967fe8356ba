// Compiled once in each Highway target's namespace, hence no include guard.

/// The rule as machine code for this target, or null where the portable circuits must serve.
template <class Routine, circuit::Layout Layout, class Vector>
Routine* machine_code([[maybe_unused]] const CompiledRule& rule) {
#if HWY_ARCH_X86 && HWY_TARGET <= HWY_AVX2
    constexpr auto isa = HWY_TARGET == HWY_AVX2 ? circuit::Isa::avx2 : circuit::Isa::avx512;
    static_assert(sizeof(Vector) == circuit::vector_bytes(isa, Layout));
    return rule.machine_code(isa, Layout).entry<Routine>();
#else
    return nullptr;
#endif
}
