#include "coaster/design/directed.hpp"

#include <algorithm>

#include "coaster/design/brief.hpp"
#include "directions/checking.hpp"
#include "stage/direct/director.hpp"
#include "stage/stage_song.hpp"

namespace sledsong::coaster {
namespace {

bool means_anything(const directions::Word& word) {
    using directions::Verb;
    if (word.verb == Verb::figure) return turns_over_for(word.kind);
    if (word.verb == Verb::setting) return std::ranges::count(heeded_settings, word.value->key) > 0;
    return word.changes_the_ride() || word.verb == Verb::text;
}

}  // namespace

Result<DirectedDesign> design_for(const Song& song, Settings settings, const std::vector<Direction>& directions) {
    settings.riders = 1;
    settings.voices.clear();
    const Result<std::vector<Direction>> checked = directions::checked(directions);
    if (!checked) return checked.error();
    const Result<stage::Material> material = stage::Material::of(song, settings);
    if (!material) return material.error();
    const stage::Tuning tuning;
    std::vector<stage::Staging> stagings = *stage::stage_song(*material);
    stage::Director director(*material, tuning, *checked);
    for (int i = 0; i < stage::count_of(*checked); ++i) {
        if (!means_anything(*directions::find_word((*checked)[i].word)))
            director.refuse(i, stage::Cause::not_for_coaster);
    }
    director.give_up_to(stage::all_time.last, stagings);
    return DirectedDesign{design_coaster(stagings.front(), settings), director.unmet(stagings)};
}

}  // namespace sledsong::coaster
