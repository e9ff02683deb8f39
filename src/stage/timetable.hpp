#pragma once

#include <map>

#include "stage/figures/figure.hpp"

namespace sledsong::stage {

/// A placement's span, with the time that he needs to make ready for it and to come out of it.
Span claim_of(const Placement& placement, const Settings& settings);

/// Which frames are still free for a set piece.
class Timetable {
public:
    Timetable(Staging& staging, const Brief& brief, Span within);

    const Staging& staging() const { return staging_; }
    const Brief& brief() const { return brief_; }
    /// Where set pieces may be added.
    Span span() const { return span_; }
    /// With the figures alone.
    const std::vector<Wish>& ground() const { return ground_; }

    /// From a hit, if the set piece can begin there.
    std::optional<Offer> offer_of(CueKind kind, int hit, bool climax = false, const Placement* model = nullptr,
                                  int shift_frames = 0) const;
    /// Its merit, less what it takes from the tune and from the figure under it.
    double worth_of(const Offer& offer) const;
    bool has_room(const Placement& placement) const;
    void add(const Placement& placement);

private:
    Staging& staging_;
    const Brief& brief_;
    Span span_;
    std::vector<Wish> ground_;
    std::map<int, int> claims_;  ///< From each first frame to the last.
};

}  // namespace sledsong::stage
