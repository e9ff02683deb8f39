#pragma once

#include <map>
#include <vector>

#include "plan/search/run.hpp"

namespace sledsong::plan {

/// The steps that every run of the beam shares, filed by place. Each step is ridden by itself, so it is only true if it
/// and the rest leave each other alone, and those of the other riders too.
class Past {
public:
    /// Of older steps it asks only where his box was.
    static constexpr int recent_frames = 10 * 60 * frames_per_second;

    void heed_nobody() { others_.clear(); }
    /// The other's steps must all be settled whenever this one is asked.
    void heed(const Past& other) { others_.push_back(&other); }

    /// Files the run's steps up to `depth`, after taking out any beyond it.
    void settle(const Run& run, int depth);

    /// Whether one of these lines, laid after `run`, could have caught him or another rider.
    bool is_disturbed_by(std::span<const physics::BoostedLine> lines, const Run& run) const;

    /// Whether an earlier line could catch him in the run's last step.
    bool catches(const Run& run) const;

    /// Whether the last step's lines or ride would be drawn across an earlier ride or line.
    bool is_brushed_by(const Run& run) const;

private:
    using Square = std::pair<int, int>;

    /// Whether `test(step, own)` holds for one that overlaps the box, from `latest` back.
    bool any_near(const Box& box, const Run* latest, auto test) const;

    std::vector<const Past*> others_;
    std::vector<const Run*> settled_;  ///< By depth.
    std::map<Square, std::vector<const Run*>> squares_;
};

}  // namespace sledsong::plan
