#pragma once

#include <memory>

#include "scene/draw_list.hpp"
#include "scene/look.hpp"
#include "sledsong/track.hpp"

namespace sledsong::scene {

/// A track, ridden once and ready to be drawn. Times are ride time, and are held within the ride. Each `draw_` call
/// replaces the list's picture and reuses its memory; any number of threads may draw at once, each into its own list.
class Scene {
public:
    Scene(Track track, Size size, const Look& look);
    Scene(Scene&& other) noexcept;
    Scene& operator=(Scene&& other) noexcept;
    ~Scene();

    /// Works out the camera again, but not the ride.
    void restyle(Size size, const Look& look);

    const Track& track() const;
    double duration_seconds() const;
    /// What a video shows, unless the look has an excerpt.
    Span usual_span() const;

    /// A frame of the video. `drag_px` slides the world across the picture, for looking around.
    void draw_moment(double seconds, DrawList& list, Vec2 drag_px = {}) const;

    /// Fitted to the picture, with his path, and with him on some of his hits.
    void draw_stretch(double from_seconds, double to_seconds, DrawList& list) const;

    void draw_whole(DrawList& list) const;

    /// A grid of stretches, each labelled with its times.
    void draw_contact_sheet(double from_seconds, double to_seconds, double seconds_per_panel, DrawList& list) const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace sledsong::scene
