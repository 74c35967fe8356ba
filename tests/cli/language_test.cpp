#include "support/system.hpp"

namespace damier::test {
namespace {

TEST(Language, ACatalogueChangesSentencesAndPluralsButNotJson) {
    const TempDir folder;
    folder.write("xx.po", R"po(msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\nPlural-Forms: nplurals=3; plural=n==1 ? 0 : n==4 ? 1 : 2;\n"

msgid "Still life of {}, period 1"
msgstr "Période 1 : {}"

msgid "{} cell"
msgid_plural "{} cells"
msgstr[0] "{} one"
msgstr[1] "{} four"
msgstr[2] "{} other"

msgid "Spaceship, period {}, moving {} diagonally"
msgstr "{1} / {0}"

msgid "Oscillator, period {}"
msgstr "A slip: {7}"
)po");
    const Outcome outcome = shell(folder, R"sh(set -e
        mkdir -p bin share/locale/xx/LC_MESSAGES
        cp "$(which damier)" bin
        cp -r /usr/lib/locale/C.utf8 xx
        msgfmt xx.po -o share/locale/xx/LC_MESSAGES/damier.mo
        for source in block beehive glider blinker 'glider --json'; do
            LOCPATH=$PWD LANGUAGE= LC_ALL=xx bin/damier life analyze $source
        done)sh");
    EXPECT_THAT(outcome.out,
                StartsWith("Période 1 : 4 four (xs4_33).\nPériode 1 : 6 other (xs6_696).\n"
                           "c/4 / 4 (xq4_153).\nOscillator, period 2 (xp2_7).\n"))
        << outcome.err;
    EXPECT_THAT(outcome.out, HasSubstr(R"("speed":"c/4 diagonal")"));
}

} // namespace
} // namespace damier::test
