#pragma once

#include <algorithm>
#include <span>

#include "math/random.hpp"
#include "stage/staging.hpp"

namespace sledsong::stage {

/// What every choice of figures goes by.
struct Brief {
    const Settings& settings;
    const Tuning& tuning;
    int rider = 0;
    Manner manner;

    bool is_conductor() const { return rider == settings.riders; }
    /// The luck of the take for one kind at one place.
    math::Random luck(CueKind kind, int place) const;
    /// How large a figure should be in music of this intensity.
    double size_for(double intensity) const;
};

/// The hits on which a figure would hang itself. It begins with one mark, and each call that succeeds adds another.
class Offer {
public:
    /// No mark will lie after the hit `last`.
    Offer(const Hits& hits, const Settings& settings, int first, int last, Placement placement = {});

    const Hits& hits() const { return *hits_; }
    const Settings& settings() const { return *settings_; }
    const Placement& placement() const { return placement_; }
    /// It is then wanted whether or not it suits the music.
    bool is_asked() const { return placement_.asked; }
    double size() const { return placement_.size; }
    /// The same numbers that its drawing will get.
    math::Random form() const { return math::Random(placement_.form); }

    int first() const { return first_; }
    int last() const { return last_; }
    int latest() const { return latest_; }
    const Hit& latest_hit() const { return hits()[latest_]; }
    int semitones_to_latest() const { return std::clamp(latest_hit().pitch - hits()[first_].pitch, -12, 12); }
    int frames_left() const { return frames_between(latest_, last_); }
    int frames_between(int from, int to) const { return hits()[to].frame - hits()[from].frame; }

    /// Has its marks lie as near to these, so much later, as the notes allow, so that it looks as it did before.
    void imitate(const std::vector<int>& marks, int shift_frames);
    /// How far a frame is from where the model has the mark so many after the latest; 0 without one.
    int frames_off_model(int frame, std::size_t marks_on = 1) const;

    /// Goes in one hop to the first hit that is at least so far on, passing over any before it.
    bool hop(int least_frames, int most_frames);
    /// Plays on to the hit that follows the deepest breath. The hop into it gets at least `last_hop_frames`.
    bool play_to_breath(int least_frames, int most_frames, int last_hop_frames = 0);
    void play_to(int hit);
    void go_upwards() { placement_.upwards = true; }
    void play_to_end() { play_to(last_); }

    /// How many hits the rests pass over, and what that takes from its merit.
    int passed_hits() const;
    double price(const Brief& brief) const;

    /// About 0 where the music gives no reason for it, and 1 where it calls for it.
    double merit = 0;

private:
    std::span<const Hit> hits_within(Span rest) const;

    const Hits* hits_;
    const Settings* settings_;
    int first_;
    int last_;
    int latest_;
    Placement placement_;
    std::vector<int> model_;
};

}  // namespace sledsong::stage
