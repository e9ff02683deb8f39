#pragma once

#include <span>

#include "directions/words.hpp"
#include "stage/material.hpp"
#include "stage/offer.hpp"

namespace sledsong::stage {

/// Lays directions over the stagings one at a time, in the order of the song.
class Director {
public:
    /// A direction leaves the ride as it was until so long before its time.
    static constexpr int notice_frames = 4 * frames_per_second - 2;

    /// The directions have been checked. The material and the tuning must outlive it.
    Director(const Material& material, const Tuning& tuning, std::span<const Direction> directions,
             bool has_sheet = false);

    /// Of the next direction that changes the ride.
    std::optional<int> next_frame() const;

    /// Once the ride is fixed up to the frame.
    bool is_due(int fixed_frame) const { return next_frame() && *next_frame() - notice_frames <= fixed_frame; }

    /// Whether the other has given nothing but what this one would have. If so, this one has now given that too.
    bool take_over_from(const Director& other);

    /// Gives it to a rider, of whose ride nothing before `first_frame` may change, and returns what it has touched.
    Span give_next(Staging& staging, int rider, int first_frame);
    /// Once all the riders have it. Returns its place among the directions.
    int pass_on();

    /// Gives those up to the frame to all the riders, before anything is ridden.
    void give_up_to(int frame, std::span<Staging> stagings);

    void refuse(int direction, Cause cause) {
        causes_[direction] = known_causes_[direction] = cause;
        skip_to_next_order();
    }

    /// Of the stagings as they were ridden, and the cues that were met. Without those, all that is staged counts as
    /// met.
    std::vector<UnmetDirection> unmet(std::span<const Staging> stagings, const std::vector<Cue>* met = nullptr) const;

private:
    void skip_to_next_order();
    Span span_of(const Direction& direction, const directions::Word& word, const Staging& staging) const;
    Hit hit_for(const Direction& direction, int rider) const;
    std::optional<Cause> obey(Staging& staging, Span span, const Candidates& chords, const Brief& brief,
                              int first_frame) const;
    std::optional<Cause> change(Staging& staging, Span span, const directions::Word& word, int rider) const;
    std::optional<Cause> cause_of_missing(int direction, std::span<const Staging> stagings,
                                          const std::vector<Cue>* met) const;

    const Material* material_;
    const Tuning* tuning_;
    std::vector<Direction> directions_;
    bool has_sheet_;
    std::vector<std::optional<Cause>> causes_;
    std::vector<std::optional<Cause>> known_causes_;  ///< Before any was given.
    int given_count_ = 0;  ///< Up to the last that was given, with those that were passed over.
    int next_ = 0;
};

}  // namespace sledsong::stage
