#pragma once

#include <memory>

#include "coaster/country/country.hpp"

namespace sledsong::coaster {

/// Where a camera is, and what it looks at.
struct Shot {
    Axes eye;
    double field_of_view = 0;
};

/// What differs between a sled's world and a coaster's. A `frame` is within the ride.
class Vehicle {
public:
    Vehicle() = default;
    Vehicle(const Vehicle&) = delete;
    Vehicle& operator=(const Vehicle&) = delete;
    Vehicle(Vehicle&&) = delete;
    Vehicle& operator=(Vehicle&&) = delete;
    virtual ~Vehicle() = default;

    virtual const Journey& journey() const = 0;
    virtual const Obstacles& obstacles() const = 0;
    virtual Shot first_person_at(double frame) const = 0;
    virtual Shot chase_at(double frame) const = 0;

    /// The chunks may refer to the country.
    virtual void lay_track(std::vector<Chunk>& chunks, const Country& country) const = 0;

    /// `from_seat` leaves out the first rider, so that the camera does not look through him.
    virtual void add_riders(Mesh& mesh, double frame, const theme::Palette& palette, bool from_seat) const = 0;
};

/// Builds a country round its ride, and films it.
std::unique_ptr<World> world_round(std::unique_ptr<Vehicle> vehicle, scene::Viewpoint usual, const scene::Look& look);

}  // namespace sledsong::coaster
