// Saving a result keeps to --memory, and a format that is too small for one does not lose it.

#include "support/life.hpp"

#include <fmt/format.h>

namespace damier::test {
namespace {

/// The most megabytes that `damier life run` held at once, as Python reads it from the system.
int peak_of_run(const TempDir& folder, const std::string& arguments) {
    const Outcome outcome = shell(folder, fmt::format(R"(python3 - {} life run {} <<'END'
import resource, subprocess, sys
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss >> 10)
END)",
                                                      DAMIER_PROGRAM, arguments));
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    return std::stoi(outcome.out);
}

TEST(LargeResults, AreSavedWithinTheMemoryLimit) {
#ifdef __has_feature
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
    GTEST_SKIP() << "a sanitizer takes memory of its own";
#endif
#endif
    const TempDir folder;
    const auto expect_kept = [&](const std::string& arguments, int limit) {
        EXPECT_LE(peak_of_run(folder, fmt::format("{} --memory {}", arguments, limit)),
                  (limit * 3 / 2) + 40)
            << arguments;
    };
    for (const char* size : {"16000000x1", "1x16000000"}) {
        const std::string soup = fmt::format("--random {} --seed 1 --density 0.02 --gens 0 ", size);
        for (const char* extension : {"rle", "mc", "cells", "lif", "txt", "csv"})
            expect_kept(soup + "-o a." + extension, 4);
        expect_kept(soup + "--checkpoint a", 4);
    }
    EXPECT_LE(peak_of_run(folder, "--random 6000x6000 --rule LifeSuper --gens 2 --memory 90"), 105);
    expect_kept("--random 6000x6000 --seed 1 --gens 0 -o b.mc", 10);
    EXPECT_EQ(load_pattern(folder.path("b.mc")).grid(Rect::centred(6000, 6000)),
              Pattern::random(6000, 6000, 0.5, 1).grid(Rect::centred(6000, 6000)));
}

TEST(LargeResults, GoToAnotherFormatRatherThanBeLost) {
    const TempDir folder;
    folder.write("gun.rle.mc", "mine");
    const Outcome gun = shell(folder, "damier life run gosper-gun --gens 2^50 -o gun.rle");
    EXPECT_EQ(gun.status, 1);
    EXPECT_THAT(gun.err, HasSubstr("The result is in gun.rle.2.mc instead"));
    EXPECT_EQ(contents_of(folder.path("gun.rle.mc")), "mine");
    EXPECT_EQ(fingerprint(load_pattern(folder.path("gun.rle.2.mc"))),
              fingerprint(advanced(built_in("gosper-gun"), BigInt(1) << 50)));

    const Outcome piped = shell(
        folder, "damier life run - --gens 1 --ageing --lossy --engine sparse -o - --format cells",
        "2o$2o99999$99999b2o$99999b2o!");
    EXPECT_EQ(piped.status, 1);
    EXPECT_EQ(load_pattern(folder.path("damier-result.rle")).grid({0, 0, 1, 1}).cell(0, 0).age(),
              2);
}

TEST(LargeResults, AreRefusedBeforeTheRunWhereTheWorldTells) {
    const TempDir folder;
    for (const auto& [output, cause] :
         {std::pair("--checkpoint a", "the disk has"), {"-o a.csv", "too large to draw"}}) {
        const Outcome outcome = shell(
            folder, fmt::format("damier life run glider --size 1e12x1e12 --gens 1e18 {}", output));
        EXPECT_EQ(outcome.status, 1);
        EXPECT_THAT(outcome.err, HasSubstr(cause));
        EXPECT_EQ(outcome.out, "");
    }
}

} // namespace
} // namespace damier::test
