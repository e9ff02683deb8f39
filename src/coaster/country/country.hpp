#pragma once

#include "coaster/country/landscape.hpp"
#include "coaster/shapes.hpp"
#include "coaster/world.hpp"

namespace sledsong::coaster {

/// The colours that a frame gives to the materials, for a mesh to keep as its own.
class Paints {
public:
    explicit Paints(const Hour& hour);

    Surface of(Material material, double snow = 0, double shade = 0) const;
    Surface of_post(double radius_m) const { return of(Material::timber, radius_m, 0.25); }
    const theme::Palette& palette() const { return palette_; }

private:
    theme::Palette palette_;
    Light light_;
};

/// All that stands round a ride. It gives way to the ride and to its cameras, so that it hides nothing.
struct Country {
    const Journey& journey;
    const Almanac& almanac;
    const Caves& caves;
    const Landscape& landscape;
    PlanIndex<int> ridden = frames_by_place(journey);

    Paints paints_at(double frame) const { return Paints(almanac.at(frame)); }

    /// Whether he comes so near a point, other than within half a second of a frame.
    bool is_ridden_near(Vec3 point, double reach_m, double but_frame) const;
};

// The chunks refer to the country.

/// Coarser the further it is from the track, or from the camera, and with what grows or is built on it.
void add_land(std::vector<Chunk>& chunks, const Country& country);

/// The caves, and arches where no camera would look through them.
void add_rocks(std::vector<Chunk>& chunks, const Country& country, const std::vector<Clearing>& sight_lines);

}  // namespace sledsong::coaster
