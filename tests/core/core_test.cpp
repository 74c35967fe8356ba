#include "core/platform/atomic_file.hpp"
#include "core/platform/user_folders.hpp"
#include "core/text.hpp"
#include "core/thread_pool.hpp"
#include "core/unicode.hpp"
#include "support/system.hpp"

#include <limits>
#include <unistd.h>

namespace damier::test {
namespace {

TEST(BigInt, CrossesTheLimitsOf64BitsBothWays) {
    const BigInt highest = std::numeric_limits<std::int64_t>::max();
    EXPECT_EQ((highest + 1).to_string(), "9223372036854775808");
    EXPECT_EQ((highest + 1 - 1).to_int64(), highest.to_int64());
    EXPECT_EQ(-(-highest - 1), BigInt(1) << 63);
    EXPECT_EQ(BigInt(std::numeric_limits<std::uint64_t>::max()), (highest * 2) + 1);
    EXPECT_EQ((-(BigInt(1) << 70) - 1) >> 70, -2);
    EXPECT_EQ((BigInt(1) << 70).bit_width(), 71);
    EXPECT_DOUBLE_EQ((BigInt(3) << 100).to_double(), 3 * 0x1p100);
    EXPECT_LT(-(BigInt(1) << 70), 0);
}

TEST(Counts, HaveFourSpellings) {
    for (const char* text : {"1000000", "1_000_000", "1e6", "10^6", "0.1E7"})
        EXPECT_EQ(parse_count(text), 1'000'000);
    EXPECT_EQ(parse_count("2^100"), BigInt(1) << 100);
    for (const char* text :
         {"", "-1", "1.5", "1.55e1", "2^", "e6", "1e-3", "ten", "2^999999999999"}) {
        EXPECT_THROW(parse_count(text), Error) << text;
    }
}

TEST(Text, IsMadeSafeForATerminal) {
    EXPECT_EQ(printable("a\x1B[2J\n\xC2\x9B\xE2\x80\xAEé\xE9"), "a [2J   é\uFFFD");
    EXPECT_EQ(decode_text(std::string("\xFF\xFE\x3D\xD8\x00\xDE", 6)), "\U0001F600");
    EXPECT_EQ(with_commas(-1234567), "-1,234,567");
}

TEST(Text, AByteThatIsNotTextCostsOneCharacter) {
    for (const std::size_t length : {0U, 4095U, 300'000U}) {
        const std::string start(length, 'o');
        EXPECT_EQ(decode_text(start + "D\xE9j\xE0\n3o!"), start + "D\uFFFDj\uFFFD\n3o!");
        EXPECT_EQ(decode_text(start + "Déjà\u00A0!"), start + "Déjà !");
    }
    EXPECT_EQ(decode_text("\xEF\xBB\xBF[M2] café Ren\xE9"), "[M2] café Ren\uFFFD");
    const std::string padded = "3o!" + std::string(509, '\0');
    EXPECT_EQ(decode_text(padded), padded);
    EXPECT_EQ(capitalised("été"), "Été");
}

TEST(AtomicFile, ReplacesNothingUntilCommittedAndKeepsLinksAndModes) {
    const TempDir folder;
    const std::string path = folder.write("file", "old");
    fs::permissions(path, fs::perms::owner_read | fs::perms::owner_write);
    fs::create_symlink("file", folder.path("link"));
    AtomicFile file(folder.path("link"));
    file.write("new");
    EXPECT_EQ(contents_of(path), "old");
    file.commit();
    EXPECT_EQ(contents_of(path), "new");
    EXPECT_TRUE(fs::is_symlink(folder.path("link")));
    EXPECT_EQ(fs::status(path).permissions(), fs::perms::owner_read | fs::perms::owner_write);
}

TEST(AtomicFile, KeepsTheOwnerAndTheGroup) {
    const TempDir folder;
    const std::string path = folder.write("file", "old");
    if (::chown(path.c_str(), 1234, 5678) != 0) GTEST_SKIP() << "only root can give a file away";
    write_file(path, "new");
    EXPECT_EQ(shell(folder, "stat -c %u:%g file").out, "1234:5678\n");
}

TEST(UserFolders, ArePrivateAndLeaveExistingOnesAlone) {
    const TempDir folder;
    shell(folder, "mkdir -m 755 home");
    make_folder(folder.path("home/.local/state/damier"));
    EXPECT_EQ(shell(folder, "find home -printf '%m '").out, "755 700 700 700 ");
}

TEST(ThreadPool, RunsEveryJobOnce) {
    ThreadPool pool(5);
    for (std::size_t count = 0; count < 200; ++count) {
        std::vector<int> runs(count);
        pool.run(count, [&](std::size_t index, std::size_t) { ++runs[index]; });
        EXPECT_EQ(runs, std::vector<int>(count, 1));
    }
}

} // namespace
} // namespace damier::test
