#include <damier/objects.hpp>

#include "core/translate.hpp"
#include "life/objects/rarer_names.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <array>

namespace damier {
namespace {

struct CommonName {
    std::string_view code;
    std::string (*noun_for)(const BigInt& count);
};

/// What soups leave most often under Conway's rule, as the LifeWiki calls it.
constexpr std::array common_names{
    CommonName{"xs4_33", [](const BigInt& n) { return tr_n("block", "blocks", n); }},
    CommonName{"xp2_7", [](const BigInt& n) { return tr_n("blinker", "blinkers", n); }},
    CommonName{"xs6_696", [](const BigInt& n) { return tr_n("beehive", "beehives", n); }},
    CommonName{"xq4_153", [](const BigInt& n) { return tr_n("glider", "gliders", n); }},
    CommonName{"xs7_2596", [](const BigInt& n) { return tr_n("loaf", "loaves", n); }},
    CommonName{"xs5_253", [](const BigInt& n) { return tr_n("boat", "boats", n); }},
    CommonName{"xs6_356", [](const BigInt& n) { return tr_n("ship", "ships", n); }},
    CommonName{"xs4_252", [](const BigInt& n) { return tr_n("tub", "tubs", n); }},
    CommonName{"xs8_6996", [](const BigInt& n) { return tr_n("pond", "ponds", n); }},
    CommonName{"xs7_25ac", [](const BigInt& n) { return tr_n("long boat", "long boats", n); }},
    CommonName{"xp2_7e", [](const BigInt& n) { return tr_n("toad", "toads", n); }},
    CommonName{"xs12_g8o653z11", [](const BigInt& n) { return tr_n("ship-tie", "ship-ties", n); }},
    CommonName{"xp2_318c", [](const BigInt& n) { return tr_n("beacon", "beacons", n); }},
    CommonName{"xs6_25a4", [](const BigInt& n) { return tr_n("barge", "barges", n); }},
    CommonName{"xs14_g88m952z121",
               [](const BigInt& n) { return tr_n("half-bakery", "half-bakeries", n); }},
    CommonName{"xs8_69ic", [](const BigInt& n) { return tr_n("mango", "mangoes", n); }},
    CommonName{"xs7_178c", [](const BigInt& n) { return tr_n("eater 1", "eater 1s", n); }},
    CommonName{
        "xq4_6frc",
        [](const BigInt& n) { return tr_n("lightweight spaceship", "lightweight spaceships", n); }},
    CommonName{"xs8_25ak8", [](const BigInt& n) { return tr_n("long barge", "long barges", n); }},
    CommonName{"xs6_39c",
               [](const BigInt& n) { return tr_n("aircraft carrier", "aircraft carriers", n); }},
    CommonName{"xp3_co9nas0san9oczgoldlo0oldlogz1047210127401",
               [](const BigInt& n) { return tr_n("pulsar", "pulsars", n); }},
    CommonName{"xs14_69bqic", [](const BigInt& n) { return tr_n("paperclip", "paperclips", n); }},
    CommonName{"xq4_27dee6",
               [](const BigInt& n) {
                   return tr_n("middleweight spaceship", "middleweight spaceships", n);
               }},
    CommonName{"xs8_35ac", [](const BigInt& n) { return tr_n("long ship", "long ships", n); }},
    CommonName{"xs9_31ego",
               [](const BigInt& n) { return tr_n("integral sign", "integral signs", n); }},
    CommonName{"xs8_3pm", [](const BigInt& n) { return tr_n("shillelagh", "shillelaghs", n); }},
    CommonName{"xs10_g8o652z01", [](const BigInt& n) { return tr_n("boat-tie", "boat-ties", n); }},
    CommonName{"xs6_bd", [](const BigInt& n) { return tr_n("snake", "snakes", n); }},
    CommonName{"xs14_g88b96z123", [](const BigInt& n) { return tr_n("big S", "big Ss", n); }},
    CommonName{"xs16_g88m996z1221", [](const BigInt& n) { return tr_n("bipond", "biponds", n); }},
    CommonName{
        "xq4_27deee6",
        [](const BigInt& n) { return tr_n("heavyweight spaceship", "heavyweight spaceships", n); }},
    CommonName{"xs9_4aar", [](const BigInt& n) { return tr_n("hat", "hats", n); }},
    CommonName{"xs8_178k8",
               [](const BigInt& n) { return tr_n("tub with tail", "tubs with tail", n); }},
    CommonName{"xp15_4r4z4r4",
               [](const BigInt& n) { return tr_n("pentadecathlon", "pentadecathlons", n); }},
    CommonName{"xp2_2a54", [](const BigInt& n) { return tr_n("clock", "clocks", n); }},
    CommonName{"yl144_1_16_afb5f3db909e60548f086e22ee3353ac",
               [](const BigInt& n) {
                   return tr_n("block-laying switch engine", "block-laying switch engines", n);
               }},
    CommonName{"yl384_1_59_7aeb1999980c43b4945fb7fcdb023326",
               [](const BigInt& n) {
                   return tr_n("glider-producing switch engine", "glider-producing switch engines",
                               n);
               }},
};

std::string noun_for(std::string_view code, const BigInt& count) {
    const auto found = std::ranges::find(common_names, code, &CommonName::code);
    if (found != common_names.end()) return found->noun_for(count);
    const auto rarer = std::ranges::find(life::rarer_names, code, &life::RarerName::code);
    if (rarer == life::rarer_names.end()) return {};
    // Most of these are phrases with no plain plural.
    return (count == 1 ? "" : "× ") + std::string(rarer->name);
}

} // namespace

std::string common_name(std::string_view apgcode) { return noun_for(apgcode, 1); }

std::string describe(const ObjectCounts& objects) {
    if (objects.empty()) return tr("nothing");
    std::vector<std::pair<std::string, std::int64_t>> sorted(objects.begin(), objects.end());
    std::ranges::sort(sorted, [](const auto& a, const auto& b) {
        return std::tie(b.second, a.first) < std::tie(a.second, b.first);
    });
    std::vector<std::string> items;
    for (const auto& [code, count] : sorted) {
        const std::string noun = noun_for(code, count);
        items.push_back(with_commas(count) + ' ' + (noun.empty() ? code : noun));
    }
    return fmt::format("{}", fmt::join(items, ", "));
}

} // namespace damier
