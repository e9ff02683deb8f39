#include "coaster/design/design.hpp"

#include <algorithm>

#include "coaster/design/brief.hpp"
#include "coaster/design/clearance.hpp"
#include "coaster/design/elements.hpp"

namespace sledsong::coaster {
namespace {

constexpr double slowest_speed = 7;
/// He follows a change of speed about so late.
constexpr double foresight_seconds = 1.4;
constexpr double levelling_seconds = 3;
constexpr double braking_seconds = 3.5;
constexpr int tries_per_stretch = 24;

constexpr double most_overrun_seconds = 2.5;

/// In the order of `ElementKind`: how long each takes, and the figure that is most like it.
constexpr std::array<std::pair<double, CueKind>, 10> element_facts{{{6, CueKind::loop},
                                                                    {5, CueKind::flip},
                                                                    {7.5, CueKind::spiral},
                                                                    {3.5, CueKind::hills},
                                                                    {5, CueKind::turnaround},
                                                                    {4.5, CueKind::swoops},
                                                                    {3.5, CueKind::sprint},
                                                                    {5, CueKind::tube},
                                                                    {6, CueKind::climb},
                                                                    {5, CueKind::plunge}}};

double eased(double share) { return share * share * (3 - 2 * share); }

/// Lays one stretch after another by trial, and goes back where the track has boxed itself in.
class Designer {
public:
    Designer(const stage::Staging& staging, const Settings& settings, std::span<const Ask> asks)
        : brief_(staging, settings),
          stretches_(programme_for(staging, settings, asks)),
          excitement_(settings.excitement),
          random_(static_cast<std::uint64_t>(settings.take)) {
        const Sample start{.forward = {1, 0, 0}, .up = {0, 1, 0}, .is_driven = true};
        track_.add(start);
        run_straight(0, brief_.speed_at(launch_seconds), launch_seconds);
        joints_.push_back({Car(track_.samples().back()), track_.samples().size()});
    }

    Design finish() && {
        std::size_t furthest = 0;
        while (joints_.size() <= stretches_.size() + 1) {
            if (lay_next()) {
                if (joints_.size() > furthest) setbacks_ = 0;
                furthest = std::max(furthest, joints_.size());
                continue;
            }
            const std::size_t back = std::min<std::size_t>(1 + setbacks_++ / 2, joints_.size() - 1);
            joints_.erase(joints_.end() - static_cast<std::ptrdiff_t>(back), joints_.end());
        }
        Design design{.samples = track_.samples()};
        design.braking_seconds = design.duration_seconds() - braking_seconds;
        for (const Joint& joint : joints_) {
            if (joint.element) design.elements.push_back(*joint.element);
        }
        return design;
    }

private:
    /// The end of a stretch.
    struct Joint {
        Car car;
        std::size_t sample_count = 0;
        std::optional<Element> element;
    };

    double seconds() const { return static_cast<double>(track_.samples().size() - 1) * step_seconds; }

    /// The launch and the brakes, where speed does not follow from height.
    bool run_straight(double from_speed, double to_speed, double for_seconds) {
        const int steps = static_cast<int>(for_seconds * Design::samples_per_second);
        Sample sample = track_.samples().back();
        sample.is_driven = true;
        for (int step = 1; step <= steps; ++step) {
            const double speed = from_speed + (to_speed - from_speed) * eased(static_cast<double>(step) / steps);
            sample.position += sample.forward * ((sample.speed + speed) / 2 * step_seconds);
            sample.speed = speed;
            if (!track_.add(sample)) return false;
        }
        return true;
    }

    bool step(Car& car, Wish wish) {
        car.advance(wish);
        return car.sample().speed > slowest_speed && track_.add(car.sample());
    }

    bool cruise(Car& car, double until_seconds, double sideways_g, double more_speed) {
        while (seconds() < until_seconds) {
            const double speed = brief_.speed_at(seconds() + foresight_seconds) + more_speed;
            // A slow car would go round in circles at the same force.
            const double most_g = 0.55 * car.sample().speed / earth_gravity;
            if (!step(car, car.steering_for(speed, std::clamp(sideways_g, -most_g, most_g)))) return false;
        }
        return true;
    }

    std::optional<Element> fly_element(Car& car, const Stretch& stretch, double way, math::Random& random) {
        Manoeuvre manoeuvre(car, stretch, way, brief_.speed_at(stretch.until_seconds), random);
        const double from_seconds = seconds();
        while (const std::optional<Wish> wish = manoeuvre.next_wish(car, brief_.speed_at(seconds() + foresight_seconds),
                                                                    stretch.until_seconds - seconds())) {
            if (!step(car, *wish) || seconds() > stretch.until_seconds + most_overrun_seconds) return std::nullopt;
        }
        return Element{manoeuvre.kind(), from_seconds, seconds(), stretch.ask};
    }

    bool come_to_rest(Car& car, double sideways_g) {
        const double speed = car.sample().speed;
        const double from_seconds = seconds();
        while (seconds() < from_seconds + 2 * levelling_seconds) {
            if (!step(car, car.steering_for(speed, seconds() < from_seconds + levelling_seconds / 2 ? sideways_g : 0)))
                return false;
            const bool level = std::abs(car.sample().forward.y) < 0.03 && car.sample().up.y > 0.998 &&
                               std::abs(car.load_g() - 1) < 0.1;
            if (level && seconds() > from_seconds + levelling_seconds / 2) break;
        }
        return run_straight(car.sample().speed, 0, braking_seconds);
    }

    /// `licence` grows from 0 to 1 with the tries, and lets it stray further from what the music asks. Without any, a
    /// stretch is as its music was before.
    std::optional<Joint> try_stretch(double licence) {
        Joint joint{joints_.back().car};
        track_.cut_to(joints_.back().sample_count);
        const Stretch& stretch = stretches_[std::min(joints_.size(), stretches_.size()) - 1];
        math::Random random(licence == 0 && setbacks_ == 0 ? stretch.form : random_.next());
        const double vigour = (0.45 + excitement_) * (0.5 + brief_.energy_at(seconds()));
        const double sideways_g = vigour * random.between(0.6 - 0.6 * licence, 1.3);
        const double way = random.chance(licence) ? -stretch.way : stretch.way;
        if (joints_.size() > stretches_.size())
            return come_to_rest(joint.car, way * sideways_g) ? std::optional(joint) : std::nullopt;

        // A lift, a drop and what was asked for are given up only after earlier stretches have been tried again.
        const bool matters = stretch.ask >= 0 || stretch.element >= ElementKind::lift;
        if (stretch.element && (matters || licence < 0.75) && setbacks_ < 6) {
            joint.element = fly_element(joint.car, stretch, way, random);
            if (!joint.element) return std::nullopt;
        }
        if (!cruise(joint.car, stretch.until_seconds, way * sideways_g, 5 * licence * random.wobble()))
            return std::nullopt;
        joint.sample_count = track_.samples().size();

        // It is no good if it ends just short of running into something.
        Car onward = joint.car;
        return cruise(onward, seconds() + 1, way * sideways_g / 2, 0) ? std::optional(joint) : std::nullopt;
    }

    bool lay_next() {
        for (int tries = 0; tries < tries_per_stretch; ++tries) {
            if (const std::optional<Joint> joint = try_stretch(static_cast<double>(tries) / tries_per_stretch)) {
                joints_.push_back(*joint);
                return true;
            }
        }
        return false;
    }

    Brief brief_;
    std::vector<Stretch> stretches_;
    double excitement_;
    math::Random random_;
    LaidTrack track_;
    std::vector<Joint> joints_;
    std::size_t setbacks_ = 0;  ///< Since he last got further than before.
};

}  // namespace

double seconds_for(ElementKind kind) { return element_facts[static_cast<std::size_t>(kind)].first; }

Sample Design::at(double seconds) const {
    const double place = std::clamp(seconds, 0.0, duration_seconds()) * samples_per_second;
    const std::size_t index = std::min(static_cast<std::size_t>(place), samples.size() - 2);
    const double share = place - static_cast<double>(index);
    const Sample& from = samples[index];
    const Sample& to = samples[index + 1];
    const auto between = [&](Vec3 Sample::* part) { return from.*part + (to.*part - from.*part) * share; };
    const Vec3 forward = normalised(between(&Sample::forward));
    return {.position = between(&Sample::position),
            .forward = forward,
            .up = normalised(cross(cross(forward, between(&Sample::up)), forward)),
            .speed = from.speed + (to.speed - from.speed) * share,
            .is_driven = to.is_driven};
}

Design design_coaster(const stage::Staging& staging, const Settings& settings, std::span<const Ask> asks) {
    Design design = Designer(staging, settings, asks).finish();
    Choreography& choreography = design.choreography;
    choreography = {
        .music_start_seconds = staging.music_start_seconds, .settings = settings, .sections = staging.sections};
    if (staging.climax_frame > 0) choreography.music.climax_frame = staging.climax_frame;
    const auto frame_of = [](double seconds) { return static_cast<int>(std::lround(seconds * frames_per_second)); };
    const auto add_gate = [&](double note_seconds, int pitch, double strength) {
        const double seconds = note_seconds + staging.music_start_seconds;
        design.gates.push_back({seconds, design.at(seconds), pitch, strength});
        choreography.cues.push_back({.frame = frame_of(seconds), .pitch = pitch});
    };
    for (const stage::Hit& hit : staging.hits) {
        if (hit.on_note) add_gate(hit.note_seconds, hit.pitch, hit.strength);
        if (hit.takeoff) add_gate(hit.takeoff->note_seconds, hit.takeoff->pitch, hit.strength / 2);
    }
    for (const Element& element : design.elements) {
        choreography.cues.push_back({.kind = element_facts[static_cast<std::size_t>(element.kind)].second,
                                     .frame = frame_of(element.from_seconds),
                                     .end_frame = frame_of(element.to_seconds)});
    }
    return design;
}

}  // namespace sledsong::coaster
