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

double eased(double share) { return share * share * (3 - 2 * share); }

/// Lays one stretch after another by trial, and goes back where the track has boxed itself in.
class Designer {
public:
    Designer(const stage::Staging& staging, const Settings& settings)
        : brief_(staging, settings),
          excitement_(settings.excitement),
          random_(static_cast<std::uint64_t>(settings.take)) {
        const Sample start{.forward = {0, 0, -1}, .up = {0, 1, 0}};
        track_.add(start);
        run_straight(0, brief_.speed_at(Brief::launch_seconds), Brief::launch_seconds);
        joints_.push_back({Car(track_.samples().back()), track_.samples().size()});
    }

    Design finish() && {
        std::size_t furthest = 0;
        while (joints_.size() <= brief_.stretches().size() + 1) {
            if (lay_next()) {
                if (joints_.size() > furthest) setbacks_ = 0;
                furthest = std::max(furthest, joints_.size());
                continue;
            }
            const std::size_t back = std::min<std::size_t>(1 + setbacks_++ / 2, joints_.size() - 1);
            joints_.erase(joints_.end() - static_cast<std::ptrdiff_t>(back), joints_.end());
        }
        Design design{.samples = track_.samples(), .launched_seconds = Brief::launch_seconds};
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

    /// Towards the middle where he has strayed, so that the track winds through itself instead of leaving.
    double homeward_way(const Car& car, double way) const {
        constexpr double room_m2_per_second = 330;
        const Vec3 out{car.sample().position.x, 0, car.sample().position.z};
        const bool strayed = dot(out, out) > room_m2_per_second * (seconds() + 30) * static_cast<double>(1 + setbacks_);
        if (!strayed || dot(out, car.sample().forward) < -0.5 * length(out)) return way;
        return cross(car.sample().forward, out).y > 0 ? 1 : -1;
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

    std::optional<Element> fly_element(Car& car, const Stretch& stretch, double way) {
        Manoeuvre manoeuvre(car, way, brief_.speed_at(seconds() + 4.5), stretch.climax, random_);
        const double from_seconds = seconds();
        while (const std::optional<Wish> wish = manoeuvre.next_wish(car)) {
            if (!step(car, *wish) || seconds() > stretch.until_seconds) return std::nullopt;
        }
        return Element{manoeuvre.kind(), from_seconds, seconds()};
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

    /// `licence` grows from 0 to 1 with the tries, and lets it stray further from what the music asks.
    std::optional<Joint> try_stretch(double licence) {
        Joint joint{joints_.back().car};
        track_.cut_to(joints_.back().sample_count);
        const double vigour = (0.45 + excitement_) * (0.5 + brief_.energy_at(seconds()));
        const double sideways_g = vigour * random_.between(0.6 - 0.6 * licence, 1.3);
        const bool contrary = random_.chance(licence);
        if (joints_.size() > brief_.stretches().size()) {
            return come_to_rest(joint.car, contrary ? -sideways_g : sideways_g) ? std::optional(joint) : std::nullopt;
        }

        const Stretch& stretch = brief_.stretches()[joints_.size() - 1];
        const double way = homeward_way(joint.car, stretch.way) * (contrary ? -1 : 1);
        if (stretch.has_element && licence < 0.75 && setbacks_ < 6) {
            joint.element = fly_element(joint.car, stretch, way);
            if (!joint.element) return std::nullopt;
        }
        if (!cruise(joint.car, stretch.until_seconds, way * sideways_g, 5 * licence * random_.wobble()))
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
    double excitement_;
    math::Random random_;
    LaidTrack track_;
    std::vector<Joint> joints_;
    std::size_t setbacks_ = 0;  ///< Since he last got further than before.
};

}  // namespace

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
            .speed = from.speed + (to.speed - from.speed) * share};
}

Design design_coaster(const stage::Staging& staging, const Settings& settings) {
    Design design = Designer(staging, settings).finish();
    design.music_start_seconds = staging.music_start_seconds;
    for (const stage::Hit& hit : staging.hits) {
        if (!hit.on_note) continue;
        const double seconds = hit.note_seconds + staging.music_start_seconds;
        design.gates.push_back({seconds, design.at(seconds), hit.pitch, hit.strength});
    }
    return design;
}

}  // namespace sledsong::coaster
