#include "fuzz/targets.hpp"
#include "support/system.hpp"

namespace damier::test {
namespace {

TEST(Parsers, AcceptTheSeedsOfTheirFuzzing) {
    for (const auto& [name, target] : fuzz::targets()) {
        for (const std::string& seed : target.seeds())
            EXPECT_TRUE(target.accepts(seed)) << name << ": " << testing::PrintToString(seed);
        EXPECT_FALSE(target.accepts("Hello there")) << name;
    }
}

// Each file is named TARGET-VERDICT-WHAT.
TEST(Parsers, SettleTheInputsThatOnceFailed) {
    int count = 0;
    for (const fs::path& path : fs::directory_iterator(fixture("fuzz"))) {
        const std::string name = path.filename();
        const fuzz::Target& target = fuzz::targets().at(name.substr(0, name.find('-')));
        EXPECT_EQ(target.accepts(contents_of(path)), name.find("-accepted-") != std::string::npos)
            << name;
        ++count;
    }
    EXPECT_GT(count, 0);
}

TEST(Parsers, PassNothingOnThatSteersATerminal) {
    const TempDir folder;
    const std::string trick = "\x1B]0;title\a\x1B[2J\xC2\x9B"
                              "31m\xE2\x80\xAE";
    folder.write(trick + ".rle",
                 "Look " + trick + "\n#N " + trick + "\n#C " + trick + "\nx=1,y=1\no!");
    folder.write(trick + ".bad", "x=1,y=1,rule=" + trick + "\no!");
    const Outcome outcome = shell(folder, R"(
        for format in rle cells lif mc; do damier life run ./*.rle --gens 0 -o - --format $format; done
        damier life run ./*.rle --gens 1 --trace plot.svg; cat plot.svg
        damier life run ./*.bad --gens 0; damier boum replay ./*.bad; damier ./*.bad
        echo n ./*.bad | damier life play ./*.rle)");
    const std::string shown = outcome.out + outcome.err;
    EXPECT_THAT(shown, HasSubstr("#N ]0;title"));
    for (const char* control : {"\x1B", "\a", "\xC2\x9B", "\xE2\x80\xAE"})
        EXPECT_THAT(shown, Not(HasSubstr(control)));
}

TEST(Parsers, GoByContentWhateverThePath) {
    const TempDir folder;
    fs::create_directory(folder.path("Mes grilles d'été"));
    folder.write("Mes grilles d'été/planeur n°1.CELLS", "x = 3, y = 3\nbo$2bo$3o!");
    const Outcome outcome =
        shell(folder, R"(cd Mes*; damier life run plan* --gens 4 -o 'à suivre.RLE.GZ' &&
        mv à* 'à suivre.png' && damier life analyze à*)");
    EXPECT_THAT(outcome.out, HasSubstr("Spaceship, period 4"));
    EXPECT_EQ(outcome.err, "");
}

} // namespace
} // namespace damier::test
