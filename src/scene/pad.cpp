#include "scene/pad.hpp"

#include "scene/easing.hpp"

namespace sledsong::scene {
namespace {

/// The light keeps ahead of his centre by this much, so that his sled does not hide its edge.
constexpr double light_lead_px = 14;

}  // namespace

Pad::Pad(std::span<const Line> lines, std::span<const std::uint32_t> places, std::span<const ride::Frame> frames) {
    std::vector<Line> own;
    for (const std::uint32_t place : places) own.push_back(lines[place]);
    curves_ = curves_of(own);
    if (curves_.empty() || frames.empty()) return;
    backwards_ = curves_.size() > 1 ? curves_.front().line != 0 : dot(frames[0].velocity, curves_[0].from.heading) < 0;
    for (Curve& curve : curves_) {
        curve.line = places[curve.line];
        curve.along_px = length_px_;
        length_px_ += length_of(curve);
    }
    if (length_px_ > dash_px) follow(frames);
}

void Pad::follow(std::span<const ride::Frame> frames) {
    std::size_t passed = 0;
    double lit = dash_px / 2;
    for (const ride::Frame& frame : frames) {
        // Once he has left it, the light runs on at his speed.
        if (!frame.touching) lit += length(frame.velocity);
        for (; passed < curves_.size(); ++passed) {
            const Curve& curve = curves_[backwards_ ? curves_.size() - 1 - passed : passed];
            const double past_start_px = dot(frame.centre - curve.from.at, unit(curve.to.at - curve.from.at));
            const double along_px = curve.along_px + std::clamp(past_start_px, 0.0, length_of(curve));
            lit = std::max(lit, (backwards_ ? length_px_ - along_px : along_px) + light_lead_px);
            if (backwards_ ? past_start_px > 0 : past_start_px < length_of(curve)) break;
        }
        if (lit >= length_px_) return;
        lit_px_.push_back(lit);
    }
}

std::vector<Curve> Pad::between(double from_px, double to_px) const {
    return backwards_ ? curves_between(curves_, length_px_ - to_px, length_px_ - from_px)
                      : curves_between(curves_, from_px, to_px);
}

double Pad::lit_px(double age_frames) const {
    if (age_frames < 0) return 0;
    if (age_frames >= slide_frames()) return length_px_;
    const auto frame = static_cast<std::size_t>(age_frames);
    const double next_px = frame + 1 < lit_px_.size() ? lit_px_[frame + 1] : length_px_;
    return mix(lit_px_[frame], next_px, age_frames - static_cast<double>(frame));
}

}  // namespace sledsong::scene
