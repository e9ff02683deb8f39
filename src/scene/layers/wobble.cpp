#include "scene/layers/wobble.hpp"

#include <span>

#include "scene/noise.hpp"

namespace sledsong::scene {
namespace {

/// Traces paths anew, in short straight pieces whose ends are a little off.
class UnsteadyHand {
public:
    UnsteadyHand(DrawList& list, Vec2 origin_px, double unit_px, double waver_px)
        : list_(&list), origin_px_(origin_px), unit_px_(unit_px), waver_px_(waver_px) {}

    /// Gives the first coordinate that it did not use.
    const float* trace(Verb verb, const float* at) {
        const auto point = [&](int place) { return Vec2{at[2 * place], at[2 * place + 1]}; };
        const Vec2 from = at_;
        switch (verb) {
        case Verb::move:
            start_ = point(0);
            add(Verb::move, start_);
            return at + 2;
        case Verb::line:
            follow(length(point(0) - from), [&](double share) { return mix(from, point(0), share); });
            return at + 2;
        case Verb::cubic:
            follow(2 * length(point(2) - from) + 24 * unit_px_, [&](double share) {
                const Vec2 middle = mix(point(0), point(1), share);
                return mix(mix(mix(from, point(0), share), middle, share),
                           mix(middle, mix(point(1), point(2), share), share), share);
            });
            return at + 6;
        default:
            follow(length(start_ - from), [&](double share) { return mix(from, start_, share); });
            list_->verbs.push_back(Verb::close);
            return at;
        }
    }

private:
    void follow(double length_px, const auto& place_at) {
        const int pieces = static_cast<int>(std::clamp(length_px / (16 * unit_px_), 1.0, 120.0));
        for (int piece = 1; piece <= pieces; ++piece) add(Verb::line, place_at(static_cast<double>(piece) / pieces));
    }

    void add(Verb verb, Vec2 point) {
        const Vec2 own = (point - origin_px_) * (1 / unit_px_);
        const auto waver = [&](Vec2 slow, Vec2 quick) {
            return 1.7 * wave_at(dot(own, slow)) * wave_at(dot(own, quick) / 3.7) + 0.9 * wave_at(dot(own, quick));
        };
        const Vec2 off =
            point + Vec2{waver({0.004, 0.0093}, {0.011, -0.021}), waver({0.0087, -0.003}, {0.0233, 0.008})} * waver_px_;
        list_->verbs.push_back(verb);
        list_->coordinates.insert(list_->coordinates.end(), {static_cast<float>(off.x), static_cast<float>(off.y)});
        at_ = point;
    }

    DrawList* list_;
    Vec2 origin_px_;
    double unit_px_;
    double waver_px_;
    Vec2 start_;
    Vec2 at_;
};

}  // namespace

void Wobble::apply(Vec2 origin_px, double unit_px, double waver_px) const {
    DrawList& list = *list_;
    const std::vector<Verb> verbs(list.verbs.begin() + first_verb_, list.verbs.end());
    const std::vector<float> coordinates(list.coordinates.begin() + first_coordinate_, list.coordinates.end());
    list.verbs.resize(first_verb_);
    list.coordinates.resize(first_coordinate_);
    UnsteadyHand hand(list, origin_px, unit_px, waver_px);
    auto verb = verbs.begin();
    const float* coordinate = coordinates.data();
    for (Shape& shape : std::span(list.shapes).subspan(first_shape_)) {
        const std::size_t before = list.verbs.size();
        for (std::uint32_t i = 0; i < shape.verb_count; ++i) coordinate = hand.trace(*verb++, coordinate);
        shape.verb_count = static_cast<std::uint32_t>(list.verbs.size() - before);
    }
}

}  // namespace sledsong::scene
