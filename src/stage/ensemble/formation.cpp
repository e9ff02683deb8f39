#include "stage/ensemble/formation.hpp"

#include <algorithm>
#include <numeric>

#include "stage/ensemble/course.hpp"
#include "stage/ensemble/interplay.hpp"
#include "stage/guide/lanes.hpp"

namespace sledsong::stage {
namespace {

using Series = std::vector<double>;

/// A smooth series that is hardly anywhere below this one.
Series draped(const Series& series) {
    constexpr int reach_frames = 36;
    Series peaks(series.size());
    for (int frame = 0; frame < count_of(series); ++frame) {
        for (int near = std::max(0, frame - reach_frames);
             series[frame] > 0 && near < std::min(count_of(series), frame + reach_frames); ++near)
            peaks[near] = std::max(peaks[near], series[frame]);
    }
    return smoothed(peaks);
}

class Forming {
public:
    Forming(std::span<Staging* const> riders, std::span<const Outset> outsets, const Staging& conductor,
            const Room& room, const Settings& settings, const Tuning& tuning)
        : riders_(riders),
          outsets_(outsets),
          settings_(settings),
          tuning_(tuning),
          course_(course_for(conductor, settings, tuning)),
          frames_(count_of(course_)),
          last_frame_(conductor.hits.back().frame),
          tuttis_(tuttis_of(riders, conductor, frames_)) {
        constexpr int settling_frames = 3 * frames_per_second;
        Vec2 shift;
        int first_frame = Wishes::run_up_frames;
        for (const Outset& outset : outsets) {
            shift += (outset.path.back() - course_[frame_of(outset)]) * (1.0 / count_of(outsets));
            first_frame = std::max(first_frame, frame_of(outset));
        }
        for (Vec2& point : course_) point += shift;
        std::vector<int> order(riders.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, {}, [&](int rider) { return depth_px(outsets[rider].path.back()); });
        if (room.factor == 1)
            weaves_ = choose_weaves(riders, order, {first_frame + settling_frames, last_frame_ - settling_frames},
                                    room.tight_frames, tuning);
        orders_.push_back(order);
        for (const Weave& weave : weaves_) {
            std::swap(order[weave.upper_lane], order[weave.upper_lane + 1]);
            orders_.push_back(order);
        }
        set_gaps(room);
        set_leads();
    }

    Formation finish() && {
        constexpr int most_rounds = 4;
        std::vector<Lane> all = lanes();
        for (int round = 0; round < most_rounds && widen_for(all); ++round) all = lanes();
        return {std::move(all), std::move(weaves_)};
    }

private:
    int frame_of(const Outset& outset) const { return std::min(count_of(outset.path), frames_) - 1; }
    double depth_px(Vec2 point) const { return point.y - y_at(course_, point.x); }

    /// The riders from the top down.
    const std::vector<int>& order_at(int frame) const {
        return orders_[std::ranges::upper_bound(weaves_, frame, {},
                                                [](const Weave& weave) { return weave.leap.last; }) -
                       weaves_.begin()];
    }

    /// 1 through each weave of the pair of lanes, or of any.
    Series weaving(std::optional<int> lane) const {
        Series series(frames_);
        for (const Weave& weave : weaves_) {
            if (lane.value_or(weave.upper_lane) == weave.upper_lane)
                std::fill_n(series.begin() + weave.span().first, weave.span().frames(), 1);
        }
        return series;
    }

    void set_gaps(const Room& room) {
        constexpr double more_px = 45;
        constexpr int tight_reach_frames = 60;
        Series tight(frames_);
        for (const int at : room.tight_frames) {
            for (int frame = std::max(0, at - tight_reach_frames); frame < std::min(frames_, at + tight_reach_frames);
                 ++frame)
                tight[frame] += more_px;
        }
        tight = draped(tight);
        std::vector<std::vector<Series>> unisons(riders_.size(), std::vector<Series>(riders_.size()));
        for (int lane = 0; lane + 1 < count_of(riders_); ++lane) {
            Series gaps(frames_);
            for (int frame = 0; frame < frames_; ++frame) {
                const int upper = order_at(frame)[lane];
                const int lower = order_at(frame)[lane + 1];
                Series& unison = unisons[upper][lower];
                if (unison.empty()) unison = unison_of(*riders_[upper], *riders_[lower], frames_);
                const double apart_px =
                    tuning_.lane_px + tuning_.mirror_px * unison[frame] / std::sqrt(count_of(riders_) - 1);
                gaps[frame] = mixed(apart_px, tuning_.closest_lane_px, tuttis_[frame]);
            }
            gaps = smoothed(gaps);
            const Series crossing = draped(weaving(lane));
            for (int frame = 0; frame < frames_; ++frame)
                gaps[frame] = room.factor * mixed(gaps[frame], tuning_.lane_px, crossing[frame]) + tight[frame];
            gaps_px_.push_back(std::move(gaps));
        }
    }

    void set_leads() {
        Series mean(frames_);
        for (const Staging* rider : riders_) {
            leads_.push_back(busyness_of(*rider, frames_));
            for (int frame = 0; frame < frames_; ++frame) mean[frame] += leads_.back()[frame] / count_of(riders_);
        }
        for (Series& lead : leads_) {
            for (int frame = 0; frame < frames_; ++frame) {
                const double freedom = (1 - tuttis_[frame]) * eased((frame - Wishes::run_up_frames) / 120.0) *
                                       eased((last_frame_ - frame) / 120.0);
                lead[frame] = tuning_.lead_frames * freedom * (lead[frame] - mean[frame]);
            }
        }
    }

    /// How far below the course the middle of a lane lies.
    double depth_of_lane_px(int lane, int frame) const {
        double depth_px = 0;
        for (int gap = 0; gap < count_of(gaps_px_); ++gap) depth_px += gaps_px_[gap][frame] * (gap < lane ? 0.5 : -0.5);
        return depth_px;
    }

    Lane lane_of(int rider) const {
        constexpr double joining_frames = 3 * frames_per_second;
        const auto place_at = [&](int frame) {
            return static_cast<int>(std::ranges::find(order_at(frame), rider) - order_at(frame).begin());
        };
        Series depths_px(frames_);
        for (int frame = 0; frame < frames_; ++frame) depths_px[frame] = depth_of_lane_px(place_at(frame), frame);
        Lane lane;
        for (const Weave& weave : weaves_) {
            if (weave.riser != rider && weave.sinker != rider) continue;
            const bool rises = weave.riser == rider;
            const Span span = rises ? weave.leap : weave.span();
            if (rises) lane.leaps.push_back(span);
            for (int frame = span.first; frame < span.last; ++frame) {
                const double share = static_cast<double>(frame - span.first) / span.frames();
                depths_px[frame] =
                    mixed(depth_of_lane_px(weave.upper_lane, frame), depth_of_lane_px(weave.upper_lane + 1, frame),
                          rises ? 1 - share : eased(share));
            }
        }
        // The gaps go with the place along the course, but his leap goes with his own time.
        const Series steady = draped(weaving(std::nullopt));
        for (int frame = 0; frame < frames_; ++frame) {
            const auto at = [&](const auto& series, double lead_frames) {
                const double due = std::clamp(frame + lead_frames, 0.0, frames_ - 1.001);
                const auto whole = static_cast<int>(due);
                return series[whole] + (series[whole + 1] - series[whole]) * (due - whole);
            };
            const double lead_frames = leads_[rider][frame];
            lane.path.push_back(at(course_, lead_frames) + Vec2{0, at(depths_px, lead_frames * (1 - steady[frame]))});
        }
        const int first = frame_of(outsets_[rider]);
        const Vec2 off = outsets_[rider].path.back() - lane.path[first];
        for (int frame = 0; frame < frames_; ++frame)
            lane.path[frame] += off * (1 - eased((frame - std::max(first, Wishes::run_up_frames)) / joining_frames));
        return lane;
    }

    std::vector<Lane> lanes() const {
        std::vector<Lane> all;
        all.reserve(riders_.size());
        for (int rider = 0; rider < count_of(riders_); ++rider) all.push_back(lane_of(rider));
        return all;
    }

    /// Returns whether any two came too near.
    bool widen_for(const std::vector<Lane>& all) {
        constexpr double slack_px = 5;
        std::vector<Guide> guides;
        guides.reserve(all.size());
        for (int rider = 0; rider < count_of(all); ++rider)
            guides.push_back(
                guide_for(*riders_[rider], outsets_[rider], {settings_, tuning_, &all[rider], all_time.last}));
        bool widened = false;
        for (int lane = 0; lane < count_of(gaps_px_); ++lane) {
            const Series crossing = weaving(lane);
            Series lacking_px(frames_);
            for (int frame = 0; frame < last_frame_; ++frame) {
                const std::vector<int>& order = order_at(frame);
                if (crossing[frame] > 0 || frame < count_of(outsets_[order[lane + 1]].path)) continue;
                const Vec2 lower = guides[order[lane + 1]].path[frame];
                const double lacking =
                    tuning_.closest_lane_px - slack_px - (lower.y - y_at(guides[order[lane]].path, lower.x));
                if (lacking > 0) lacking_px[frame] = lacking + slack_px;
                widened = widened || lacking > slack_px;
            }
            lacking_px = draped(lacking_px);
            for (int frame = 0; frame < frames_; ++frame) gaps_px_[lane][frame] += lacking_px[frame];
        }
        return widened;
    }

    std::span<Staging* const> riders_;
    std::span<const Outset> outsets_;
    const Settings& settings_;
    const Tuning& tuning_;
    std::vector<Vec2> course_;
    int frames_;
    int last_frame_;
    Series tuttis_;
    std::vector<Weave> weaves_;
    std::vector<std::vector<int>> orders_;  ///< At first, and after each weave.
    std::vector<Series> gaps_px_;           ///< Under each lane but the last.
    std::vector<Series> leads_;             ///< By rider, in frames.
};

}  // namespace

Formation form_up(std::span<Staging* const> riders, std::span<const Outset> outsets, const Staging& conductor,
                  const Room& room, const Settings& settings, const Tuning& tuning) {
    return Forming(riders, outsets, conductor, room, settings, tuning).finish();
}

}  // namespace sledsong::stage
