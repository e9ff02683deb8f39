#include "scene/scene.hpp"

#include <algorithm>

#include "ride/ride.hpp"

namespace sledsong::scene {

struct Scene::State {
    Track track;
    ride::Ride ride;
    Size size;
    Look look;
};

Scene::Scene(Track track, Size size, const Look& look) : state_(std::make_unique<State>()) {
    state_->ride = ride::ride_track(track, physics::Grid(track.lines), track.riders.front());
    state_->track = std::move(track);
    restyle(size, look);
}

Scene::Scene(Scene&& other) noexcept = default;
Scene& Scene::operator=(Scene&& other) noexcept = default;
Scene::~Scene() = default;

void Scene::restyle(Size size, const Look& look) {
    state_->size = size;
    state_->look = look;
}

const Track& Scene::track() const { return state_->track; }
double Scene::duration_seconds() const { return static_cast<double>(track().duration_frames) / frames_per_second; }

void Scene::draw_moment(double seconds, DrawList& list, Vec2 drag_px) const {
    const auto frame = static_cast<std::size_t>(std::clamp(seconds, 0.0, duration_seconds()) * frames_per_second);
    const Vec2 centre = state_->ride.frames[frame].centre;
    list = {.size = state_->size, .background = {250, 246, 238}};
    const Vec2 middle = Vec2{list.size.width_px / 2.0, list.size.height_px / 2.0} + drag_px;
    for (const Line& line : track().lines) {
        if (length(line.from - centre) > 500) continue;
        list.shapes.push_back({.paint = Paint::stroke, .width_px = 6, .verb_count = 2});
        list.verbs.insert(list.verbs.end(), {Verb::move, Verb::line});
        for (const Vec2 end : {line.from, line.to}) {
            const Vec2 at = middle + (end - centre) * 3;
            list.coordinates.insert(list.coordinates.end(), {static_cast<float>(at.x), static_cast<float>(at.y)});
        }
    }
}

void Scene::draw_stretch(double from_seconds, double to_seconds, DrawList& list) const {
    draw_moment((from_seconds + to_seconds) / 2, list);
}

void Scene::draw_whole(DrawList& list) const { draw_stretch(0, duration_seconds(), list); }

void Scene::draw_contact_sheet(double from_seconds, double to_seconds, double, DrawList& list) const {
    draw_stretch(from_seconds, to_seconds, list);
}

}  // namespace sledsong::scene
