#include "life/rules/names.hpp"

#include "core/text.hpp"

#include <algorithm>
#include <array>

namespace damier::life {
namespace {

struct Alias {
    std::string_view names; ///< Separated by spaces, each with only its letters and digits.
    std::string_view rule;
};

constexpr auto aliases = std::to_array<Alias>({
    {"life conway conways conwaylife conwayslife gameoflife conwaysgameoflife", "B3/S23"},
    {"2x2", "B36/S125"},
    {"34life", "B34/S34"},
    {"amoeba", "B357/S1358"},
    {"anneal", "B4678/S35678"},
    {"antilife", "B0123478/S01234678"},
    {"assimilation", "B345/S4567"},
    {"coagulations", "B378/S235678"},
    {"coral", "B3/S45678"},
    {"daynight dayandnight", "B3678/S34678"},
    {"diamoeba", "B35678/S5678"},
    {"dotlife", "B3/S023"},
    {"drylife", "B37/S23"},
    {"eightlife", "B3/S238"},
    {"flock", "B3/S12"},
    {"fredkin", "B1357/S02468"},
    {"gnarl", "B1/S1"},
    {"highlife", "B36/S23"},
    {"honeylife", "B38/S238"},
    {"lifewithoutdeath flakes inkspot", "B3/S012345678"},
    {"livefreeordie", "B2/S0"},
    {"longlife", "B345/S5"},
    {"lowdeath", "B368/S238"},
    {"maze", "B3/S12345"},
    {"mazectric", "B3/S1234"},
    {"morley move", "B368/S245"},
    {"pedestrianlife", "B38/S23"},
    {"plowworld", "B378/S012345678"},
    {"pseudolife", "B357/S238"},
    {"replicator", "B1357/S1357"},
    {"seeds", "B2/S"},
    {"serviettes persianrug", "B234/S"},
    {"stains", "B3678/S235678"},
    {"vote", "B5678/S45678"},
    {"walledcities", "B45678/S2345"},
    {"justfriends", "B2-a/S12"},
    {"leaplife", "B2n3/S23-q"},
    {"tlife", "B3/S2-i34q"},
    {"banners", "2367/3457/5"},
    {"bloomerang", "234/34678/24"},
    {"briansbrain", "/2/3"},
    {"caterpillars", "124567/378/4"},
    {"cooties", "23/2/8"},
    {"fireworks", "2/13/21"},
    {"frogs", "12/34/3"},
    {"lava", "12345/45678/8"},
    {"lines", "012345/458/3"},
    {"starwars", "345/2/4"},
    {"sticks", "3456/2/6"},
    {"transers", "345/26/5"},
    {"xtasy", "1456/2356/16"},
    {"bosco boscosrule bugs", "R5,C0,M1,S34..58,B34..45,NM"},
    {"bugsmovie", "R10,C0,M1,S123..212,B123..170,NM"},
    {"globe", "R8,C0,M0,S163..223,B74..252,NM"},
    {"majority", "R4,C0,M1,S41..81,B41..81,NM"},
    {"waffle", "R7,C0,M1,S100..200,B75..170,NM"},
    {"bbm billiardballmachine", "M0,8,4,3,2,5,9,7,1,6,10,11,12,13,14,15"},
    {"critters", "M15,14,13,3,11,5,6,1,7,9,10,2,12,4,8,0"},
    {"tron", "M15,1,2,3,4,5,6,7,8,9,10,11,12,13,14,0"},
});

bool ends_with_one_of(std::string_view name, std::string_view suffixes) {
    return std::ranges::any_of(split_words(suffixes),
                               [&](std::string_view suffix) { return name.ends_with(suffix); });
}

} // namespace

std::string_view spelling_of(std::string_view name) {
    std::string plain(name);
    std::erase_if(plain, [](char c) { return !is_digit(c) && (c < 'a' || c > 'z'); });
    for (const auto& [names, rule] : aliases) {
        for (std::string_view rest = names; !rest.empty();) {
            if (take_word(rest) == plain) return rule;
        }
    }
    return {};
}

bool is_catagolue_wide(std::string_view name) {
    std::string letters(name);
    std::erase_if(letters, is_digit);
    return (letters == "rbtst" || letters == "grbtst") && is_digit(name[1]);
}

Notation notation_of(std::string_view name) {
    const auto numbered = [&](char letter) {
        return name.size() > 1 && name[0] == letter && is_digit(name[1]);
    };
    if (name.find(',') != std::string_view::npos && (numbered('r') || is_digit(name[0])))
        return Notation::larger_than_life;
    if (is_catagolue_wide(name)) return Notation::larger_than_life;
    if (numbered('m') || name.starts_with("ms,")) return Notation::margolus;
    const bool is_listed = name.find('/') != std::string_view::npos || is_digit(name[0]) ||
                           numbered('b') || numbered('s') || numbered('g') || numbered('w') ||
                           holds_only(name, "bs_012345678hv");
    return is_listed || name.starts_with("map") ? Notation::three_by_three : Notation::name;
}

std::string unsupported_family(std::string_view name) {
    if (notation_of(name) != Notation::three_by_three || name.starts_with("map")) return {};
    // A path has a slash too, but also letters that no list of counts has.
    if (!holds_only(name, "bsg/_|-0123456789 aceijknqrtwxyzhlov")) return {};
    if (ends_with_one_of(name, "l le lv li lo")) return tr("triangular rules");
    if (name.ends_with("ht")) return tr("tripod rules");
    return name.find('|') != std::string_view::npos ? tr("alternating rules") : "";
}

} // namespace damier::life
