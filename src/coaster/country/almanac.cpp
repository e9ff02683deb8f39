#include "coaster/country/almanac.hpp"

#include <set>

namespace sledsong::coaster {

using theme::Kind;

const Shown* Hour::find(Kind kind) const {
    const auto found = std::ranges::find(layers, kind, [](const Shown& shown) { return shown.layer->kind; });
    return found == layers.end() ? nullptr : &*found;
}

double Hour::presence_of(Kind kind) const {
    double presence = 0;
    for (const Shown& shown : layers) presence = std::max(presence, shown.layer->kind == kind ? shown.presence : 0);
    return presence;
}

Almanac::Almanac(const Journey& journey, const scene::Look& look)
    : look_(look), directed_(journey.playing.choreography) {
    seasons_.emplace_back(journey.playing, look.theme, journey.reveal_frame);
    std::set<int> starts{0};
    for (const auto& [span, theme] : directed_.themes()) {
        seasons_.emplace_back(journey.playing, theme, journey.reveal_frame);
        for (const double seconds : {span.from_seconds, span.to_seconds})
            starts.insert(static_cast<int>(std::clamp<double>(seconds * frames_per_second + 1, 0, 1e9)));
    }
    for (const scene::Seasons& seasons : seasons_) {
        for (const scene::Season& season : seasons.all()) {
            if (&seasons_at(season.frame) == &seasons) starts.insert(std::max(0, season.frame));
        }
    }
    for (const int frame : starts) {
        if (frame <= journey.reveal_frame.value_or(journey.last_frame()))
            regions_.push_back(region_from(frame, journey.playing.seed()));
    }
}

const scene::Seasons& Almanac::seasons_at(double frame) const {
    const theme::SharedTheme theme = directed_.theme_at(frame / frames_per_second, look_.theme);
    return *std::ranges::find(seasons_, theme.get(), [](const scene::Seasons& each) { return &each.theme(); });
}

/// Music that comes back has the same palette, and so the same land.
Region Almanac::region_from(int frame, std::uint64_t seed) const {
    const scene::Seasons& seasons = seasons_at(frame);
    const theme::Theme& theme = seasons.theme();
    const std::size_t palette =
        (std::ranges::upper_bound(seasons.all(), frame, {}, &scene::Season::frame) - 1)->palette;
    const auto has = [&](Kind kind) {
        return std::ranges::any_of(
            theme.layers, [&](const theme::Layer& layer) { return layer.kind == kind && layer.shown_in[palette]; });
    };
    const std::uint64_t turn = seed % 4 + (theme.palettes.size() > 2 ? palette : regions_.size());
    Region region{.frame = frame,
                  .lie = theme.uses[palette] == theme::Use::climax ? Lie::neither_side : static_cast<Lie>(turn % 4),
                  .woods = has(Kind::forest) ? 0.55 + 0.15 * static_cast<double>((turn + 1) % 4) : 0.25,
                  .has_village = has(Kind::village),
                  .has_lake = has(Kind::water),
                  .has_clouds = has(Kind::clouds)};
    // A theme with no land of its own would otherwise be a void.
    constexpr std::array reliefs{Kind::hills, Kind::peaks, Kind::mesas, Kind::peaks, Kind::hills};
    region.relief = has(Kind::city)                                              ? Kind::city
                    : has(Kind::mesas)                                           ? Kind::mesas
                    : has(Kind::peaks) && !has(Kind::village)                    ? Kind::peaks
                    : has(Kind::hills) || has(Kind::village) || has(Kind::water) ? Kind::hills
                                                                                 : reliefs[turn % reliefs.size()];
    if (std::ranges::count(theme.layers, Kind::ground, &theme::Layer::kind) == 0) {
        region.has_village = turn % 5 == 0;
        region.has_lake = turn % 5 == 4;
        region.woods = 0.7;
    }
    if (region.relief == Kind::mesas || region.relief == Kind::city) region.woods = 0;
    if (region.has_lake || region.has_village) region.lie = Lie::behind_camera;
    if (region.relief == Kind::mesas) region.lie = Lie::both_sides;
    return region;
}

const Region& Almanac::region_at(int frame) const {
    return *(std::ranges::upper_bound(regions_, std::max(frame, 0), {}, &Region::frame) - 1);
}

Hour Almanac::at(double frame) const {
    const scene::Seasons& seasons = seasons_at(frame);
    Hour hour{directed_.theme_at(frame / frames_per_second, look_.theme),
              scene::as_asked(seasons.palette_at(frame), look_)};
    const auto colour_of = [&](theme::Paint paint) { return paint ? hour.palette.paints[*paint] : no_colour; };
    for (const theme::Layer& layer : seasons.theme().layers) {
        hour.layers.push_back({&layer, seasons.presence_of(layer, frame), colour_of(layer.fill),
                               colour_of(layer.foot ? layer.foot : layer.fill), colour_of(layer.light),
                               colour_of(layer.shade), colour_of(layer.line)});
    }
    return hour;
}

}  // namespace sledsong::coaster
