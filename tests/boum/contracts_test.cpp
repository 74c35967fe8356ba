#include "support/system.hpp"

namespace damier::test {
namespace {

Outcome check_contracts(const TempDir& folder, const std::string& root) {
    return shell(folder, "python3 -B '" DAMIER_SOURCE_DIR "/tools/contracts.py' '" + root + "'");
}

TEST(BoumContracts, TheLintFindsWhatIsMissingAndNothingElse) {
    const TempDir folder;
    fs::create_directories(folder.path("src/boum"));
    folder.write("src/boum/a.hpp", R"(struct A {
    A(const A&) = delete;
    int bare() const;
    /// @requires Nothing.
    /// @assigns
    /// @ensures Nothing.
    template <class T> void hollow(T) {}
    /// @requires Nothing.
    /// @assigns Nothing.
    /// @ensures Whether it is whole.
    [[nodiscard]] bool operator()(int) const { return "while ("; }
};
)");
    folder.write("src/boum/a.cpp", R"(namespace { void hidden() {} }
int A::bare() const {
    while (a) {}
    // Ends because a counts down.
    do { } while (--a);
    for (;;) {}
    for (int i = 0; i < 3; ++i) {}
}
)");
    const Outcome outcome = check_contracts(folder, ".");
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(outcome.out, R"(src/boum/a.cpp:1: hidden has no @assigns
src/boum/a.cpp:1: hidden has no @ensures
src/boum/a.cpp:1: hidden has no @requires
src/boum/a.cpp:3: this loop has no comment that says why it "Ends ..."
src/boum/a.cpp:6: this loop has no comment that says why it "Ends ..."
src/boum/a.hpp:3: bare has no @assigns
src/boum/a.hpp:3: bare has no @ensures
src/boum/a.hpp:3: bare has no @requires
src/boum/a.hpp:7: hollow has no @assigns
src/boum/a.hpp:7: hollow promises nothing in its @ensures
)");
}

} // namespace
} // namespace damier::test
