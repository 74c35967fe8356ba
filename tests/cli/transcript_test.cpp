#include "core/text.hpp"
#include "support/system.hpp"

namespace damier::test {
namespace {

/// A transcript's first line is a shell command, run among the fixtures; the rest is its output.
class Transcript : public testing::TestWithParam<std::string> {};

TEST_P(Transcript, Matches) {
    const std::string transcript = contents_of(fixture("transcripts/" + GetParam() + ".txt"));
    std::string_view expected = transcript;
    const std::string command(take_line(expected).substr(2));
    const TempDir folder;
    fs::copy(fixture(""), folder.path());
    const Outcome outcome = shell(folder, command);
    EXPECT_EQ(outcome.out, expected);
    EXPECT_EQ(outcome.err, "");
    EXPECT_EQ(outcome.status, 0);
}

INSTANTIATE_TEST_SUITE_P(All, Transcript,
                         testing::Values("win", "loss", "mistakes", "plus", "cross", "star",
                                         "life_grid", "life_plane"),
                         [](const auto& transcript) { return transcript.param; });

} // namespace
} // namespace damier::test
