#pragma once

#include <span>
#include <vector>

#include "ride/ride.hpp"
#include "scene/box_tree.hpp"
#include "scene/pad.hpp"

namespace sledsong::scene {

/// A landing, bump or take-off that the ride really makes, as measured from it.
struct Hit {
    CueKind kind = CueKind::landing;
    int rider = 0;
    int frame = 0;
    int pitch = -1;
    int hue = -1;   ///< The pitch whose colour it has. In an ensemble that is the rider's.
    Vec2 at;        ///< Where he meets the pad, or leaves the lip.
    Vec2 velocity;  ///< As he comes, in track pixels a frame.
    // Not for take-offs:
    double strength = 0;  ///< From 0 to 1, with his speed into the pad.
    /// From 0 to 1, with the time until his next hit. Quick hits get brief effects, so that each is seen by itself.
    double leisure = 1;
    Vec2 inward;  ///< Into the pad's solid side, where he meets it.
    Pad pad;
};

/// Those in a time, with both ends included, of some that are in order.
std::span<const Hit> hits_between(std::span<const Hit> hits, double first_frame, double last_frame);

class Hits {
public:
    Hits(const Track& track, std::span<const ride::Ride> rides);

    /// In order of time, with both ends included.
    std::span<const Hit> between(double first_frame, double last_frame) const {
        return hits_between(hits_, first_frame, last_frame);
    }
    std::span<const Hit> all() const { return hits_; }

    /// His last landing or bump up to this frame, if it is within `most_frames`.
    const Hit* last_hit(int rider, double frame, double most_frames) const;

    /// The hits whose pads overlap the box.
    std::vector<const Hit*> pads_in(const Box& box) const;

    /// Of the lines that are drawn as pads, in order.
    std::span<const std::int32_t> pad_ids() const { return pad_ids_; }

private:
    std::vector<std::int32_t> pad_ids_;
    std::vector<Hit> hits_;
    BoxTree index_;
};

}  // namespace sledsong::scene
