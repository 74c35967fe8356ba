#include "support/system.hpp"

#include <damier/pattern_files.hpp>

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
            LOCPATH=$PWD LANGUAGE= LC_ALL=xx bin/damier life analyze $source | sed -n 1p
        done)sh");
    EXPECT_THAT(outcome.out,
                StartsWith("Période 1 : 4 four (xs4_33).\nPériode 1 : 6 other (xs6_696).\n"
                           "c/4 / 4 (xq4_153).\nOscillator, period 2 (xp2_7).\n"))
        << outcome.err;
    EXPECT_THAT(outcome.out, HasSubstr(R"("speed":"c/4 diagonal")"));
}

Outcome french(const std::string& script) { return shell(TempDir(), in_french(script)); }

TEST(French, HelpIsTranslatedAndAligned) {
    const std::string help = french("damier life run --help").out;
    EXPECT_THAT(help, HasSubstr("Utilisation\u00A0: damier life run [OPTIONS] [SOURCE]\n"));
    EXPECT_THAT(help, HasSubstr("\n  -h,--help                   Afficher cette aide\n"));
    EXPECT_THAT(help, HasSubstr("\n  --rule RÈGLE                Par exemple"));
    EXPECT_THAT(french("damier boum train --help").out, HasSubstr("--minutes N OBLIGATOIRE"));
    EXPECT_THAT(french("damier --help").out, HasSubstr("\nSous-commandes\u00A0:\n  life "));
}

TEST(French, MistakesOnTheCommandLineAreExplained) {
    for (const auto& [arguments, complaint] : std::vector<std::pair<std::string, std::string>>{
             {"life", "indiquez une sous-commande\u00A0: run, "},
             {"life run glider", "il manque --gens"},
             {"life run glider --gens", "--gens demande une valeur"},
             {"life run glider --gens 1 --gens 2", "l’option --gens est donnée plusieurs fois"},
             {"life patterns --vite", "argument inconnu\u00A0: «\u00A0--vite\u00A0»"},
             {"boum replay", "il manque FICHIER"},
             {"life run glider --gens x",
              "--gens\u00A0: «\u00A0x\u00A0» n’est pas un nombre entier"},
         }) {
        const Outcome outcome = french("damier " + arguments);
        EXPECT_EQ(outcome.status, 2) << arguments;
        EXPECT_THAT(outcome.err, StartsWith("damier\u00A0: " + complaint));
    }
}

TEST(French, AFaultInAFileKeepsThePlaceThatEditorsRead) {
    EXPECT_THAT(
        french("echo 2 1 1 5 0 >g.txt; damier life analyze g.txt").err,
        StartsWith("g.txt:1:7: la cellule de la ligne 5, colonne 0, est hors de la grille de "
                   "2 lignes et 1 colonne"));
}

TEST(French, AnalysesAndNumbersAreFrench) {
    EXPECT_THAT(french("damier life analyze glider").out,
                StartsWith("Vaisseau de période 4, qui se déplace à c/4 en diagonale "
                           "(xq4_153).\nNom\u00A0: planeur\n"));
    EXPECT_THAT(
        french("damier life analyze r-pentomino").out,
        StartsWith("Se stabilise après 1\u202F103 générations et laisse 8 blocs, 6 planeurs"));
    const std::string summary = french("damier life run glider --gens 1e6").out;
    EXPECT_THAT(summary, StartsWith("Génération  1\u202F000\u202F000\nPopulation  5\n"));
    EXPECT_THAT(summary,
                testing::ContainsRegex("Moteur      [a-z]+, [0-9]+,[0-9]{3}(\u00A0| )s\n"));
    EXPECT_THAT(french("damier life patterns").out, HasSubstr("Le plus petit vaisseau"));
}

TEST(French, JsonFilesAndTheProtocolAreAsInEnglish) {
    const std::string script = R"sh(set -e
        damier life patterns --json
        damier life analyze glider --json
        damier life run acorn --gens 2000 --json | sed 's/"engine":.*//'
        for format in rle mc cells; do
            damier life run gosper-gun --gens 1500 --format $format -o -
        done
        damier life run --random 64x64 --seed 1 --gens 1500 --trace t.svg --checkpoint c >/dev/null
        damier life run glider --gens 1500 --trace t.csv >/dev/null
        damier life render walled-garden --cell 7 -o p.svg
        echo j y k y u | damier boum play --target 64 --size 4x4 --seed 1 --save g.boum >/dev/null
        cat t.svg t.csv p.svg g.boum
        cksum c
        damier boum replay g.boum --json
        printf '%s\n' '{"board": "1 1 ./. +3 .", "max": 64, "action": "left"}' \
            '{"board": "1 z", "max": 1, "action": "left"}' nonsense | damier boum engine)sh";
    const Outcome english = shell(TempDir(), script);
    ASSERT_EQ(english.status, 0) << english.err;
    EXPECT_THAT(english.out, HasSubstr("is not a cell"));
    const Outcome translated = french(script);
    EXPECT_EQ(translated.out, english.out);
    EXPECT_THAT(translated.err, HasSubstr("Génération"));
}

TEST(French, EachBuiltInPatternAnswersToItsFrenchNameInAnyLocale) {
    const std::string catalogue = contents_of(DAMIER_SOURCE_DIR "/po/fr.po");
    for (const std::string& name : built_in_names()) {
        const Description english = open_pattern(name).description;
        const std::string entry = "msgid \"" + english.name + "\"\nmsgstr \"";
        ASSERT_THAT(catalogue, HasSubstr(entry));
        const std::size_t start = catalogue.find(entry) + entry.size();
        const std::string in_catalogue =
            catalogue.substr(start, catalogue.find('"', start) - start);
        EXPECT_EQ(open_pattern(in_catalogue).description, english) << in_catalogue;
    }
    EXPECT_EQ(open_pattern("vaisseau-leger").description.name, "Lightweight spaceship");
}

TEST(French, YStillConfirmsAMove) {
    const Outcome outcome = french("echo j y | damier boum play --target 64 --size 4x4 --seed 1 "
                                   "--save g.boum; cat g.boum");
    EXPECT_THAT(outcome.out, HasSubstr("Objectif 64"));
    EXPECT_THAT(outcome.out, HasSubstr("\nleft spawn "));
}

TEST(Language, ADecimalCommaIsAcceptedInAnyLocale) {
    const std::string run = "damier life run --random 32x32 --seed 1 --gens 0 -o - --density ";
    const Outcome with_point = shell(TempDir(), run + "0.3");
    ASSERT_EQ(with_point.status, 0);
    EXPECT_EQ(shell(TempDir(), run + "0,3").out, with_point.out);
    EXPECT_EQ(shell(TempDir(), run + "0,300").out, with_point.out);
    EXPECT_EQ(french(run + "0,3").out, with_point.out);
    EXPECT_EQ(french(run + "0.3").out, with_point.out);
    EXPECT_EQ(french("damier boum auto --games 1 --target 8 --ms 0,1").status, 0);
    // That could be one or a thousand.
    EXPECT_EQ(french("damier boum auto --games 1 --target 8 --ms 1,000").status, 2);
}

} // namespace
} // namespace damier::test
