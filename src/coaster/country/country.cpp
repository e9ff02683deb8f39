#include "coaster/country/country.hpp"

#include "coaster/country/lighting.hpp"

namespace sledsong::coaster {

Paints::Paints(const Hour& hour) : palette_(hour.palette), light_(light_of(hour)) {}

bool Country::is_ridden_near(Vec3 point, double reach_m, double but_frame) const {
    return std::ranges::any_of(ridden.within(box_round(point, point).grown(reach_m)), [&](int frame) {
        return std::abs(frame - but_frame) > frames_per_second / 2.0 &&
               length(journey.middles[frame] - point) < reach_m;
    });
}

Surface Paints::of(Material material, double snow, double shade) const {
    const Finish& finish = light_.finish_of(material);
    const Colour colour = snow > 0.5 && finish.snow.alpha > 0 ? finish.snow : finish.colour;
    return {{colour.red, colour.green, colour.blue}, material, 0, snow, shade};
}

}  // namespace sledsong::coaster
