// Cuts a track's lines into planks.

#include <map>
#include <numeric>
#include <set>

#include "coaster/rider/decks.hpp"
#include "scene/boost.hpp"
#include "scene/easing.hpp"
#include "scene/sights.hpp"

namespace sledsong::coaster {
namespace {

constexpr double plank_gap_px = 7;
constexpr double trestle_gap_px = 63;

/// Past this many, the longest decks get longer planks.
constexpr double most_planks = 400'000;

/// Lines that follow on without a corner, in one colour.
struct Deck {
    Plank like;
    std::vector<Vec2> points;
    std::vector<double> alongs_px{0};
    std::vector<std::int32_t> line_ids;

    double planks_wanted() const { return std::max(1.0, std::round(alongs_px.back() / plank_gap_px)); }

    Vec2 at(double along_px) const {
        const auto after = std::upper_bound(alongs_px.begin() + 1, alongs_px.end() - 1, along_px) - alongs_px.begin();
        return scene::mix(points[after - 1], points[after],
                          scene::ramp(alongs_px[after - 1], alongs_px[after], along_px));
    }
};

/// What the track's layers say of its lines.
class Layers {
public:
    explicit Layers(const Track& track) {
        for (const Layer& layer : track.layers) layers_.emplace(layer.id, &layer);
    }

    /// Sledsong's own scenery is of trees and hills, which the country has.
    bool shows(const Line& line) const {
        const auto found = layers_.find(line.layer);
        return found == layers_.end() ||
               (found->second->visible && (line.type != LineType::scenery || !scene::ink_of(*found->second)));
    }

    /// Black counts as none.
    Colour colour_of(const Line& line) const {
        if (!layers_.contains(line.layer)) return no_colour;
        const Colour colour = scene::colour_in(layers_.at(line.layer)->name).value_or(no_colour);
        return colour == rgb(0) ? no_colour : colour;
    }

private:
    std::map<std::int32_t, const Layer*> layers_;
};

std::vector<Deck> decks_of(const scene::World& world, const Layers& layers, bool show_boost) {
    std::vector<Line> lines = scene::lines_to_show(world.track, show_boost);
    std::erase_if(lines, [&](const Line& line) {
        return line.type == LineType::scenery || !layers.shows(line) ||
               std::ranges::binary_search(world.hits.pad_ids(), line.id);
    });
    std::vector<Deck> decks;
    Vec2 last_heading;
    for (const scene::Curve& curve : scene::curves_of(lines)) {
        const Line& line = lines[curve.line];
        const Colour colour = line.type == LineType::red ? theme::Palette{}.red_line : layers.colour_of(line);
        const Vec2 span = curve.to.at - curve.from.at;
        const bool follows_on = curve.joined && !decks.empty() && decks.back().like.colour == colour &&
                                dot(scene::unit(span), last_heading) > 0.94;
        const Plank like{.kind = colour.alpha > 0 ? Plank::Kind::painted : Plank::Kind::timber, .colour = colour};
        if (!follows_on) decks.push_back({like, {curve.from.at}});
        decks.back().points.push_back(curve.to.at);
        decks.back().alongs_px.push_back(decks.back().alongs_px.back() + length(span));
        decks.back().line_ids.push_back(line.id);
        last_heading = scene::unit(span);
    }
    return decks;
}

/// The rider and the frame of the first touch or, if nobody touches it, of the nearest that anybody comes.
std::pair<int, int> visit_to(const Deck& deck, const scene::World& world, const Bend& bend) {
    for (int rider = 0; rider < std::ssize(world.rides); ++rider) {
        for (const std::int32_t id : deck.line_ids) {
            if (const ride::FirstTouch* touch = world.rides[rider].first_touch_of(id)) return {rider, touch->frame};
        }
    }
    std::tuple nearest{1e300, 0, 0};
    for (int rider = 0; rider < std::ssize(world.rides) && bend.passes().size() > 1; ++rider) {
        for (int frame = 0; frame <= world.last_frame(); frame += 4)
            nearest = std::min(nearest,
                               {length(world.rides[rider].frames[frame].centre - deck.points.front()), rider, frame});
    }
    return {std::get<1>(nearest), std::get<2>(nearest)};
}

bool bears_a_trestle(int plank, int count) {
    const int every = static_cast<int>(trestle_gap_px / plank_gap_px);
    return plank % every == ((count - 1) % every) / 2;
}

void add_pad(std::vector<Plank>& planks, const scene::Hit& hit, const Bend& bend) {
    const scene::Pad& pad = hit.pad;
    const int count = static_cast<int>(std::clamp(std::round(pad.length_px() / plank_gap_px), 1.0, 2000.0));
    int age_frames = 0;
    for (int i = 0; i < count; ++i) {
        const double from_px = pad.length_px() * i / count;
        const std::vector<scene::Curve> part = pad.between(from_px, pad.length_px() * (i + 1) / count);
        while (age_frames < pad.slide_frames() && pad.lit_px(age_frames) < from_px) ++age_frames;
        if (part.empty()) continue;
        planks.push_back({part.front().from.at, part.back().to.at,
                          boldness_of(hit.leisure) > 0.5 ? Plank::Kind::pad : Plank::Kind::quick_pad, no_colour,
                          hit.hue, 1.0 * hit.frame + age_frames, 1, bend.pass_at(hit.rider, hit.frame),
                          bears_a_trestle(i, count)});
    }
}

void add_rims(std::vector<Plank>& planks, const scene::World& world, const Bend& bend) {
    const ride::Ride& ride = world.rides.front();
    std::vector<Vec2> runners;
    for (int frame = 0; frame <= world.last_frame(); ++frame) {
        const scene::Posture posture = scene::posture_at(ride, frame);
        const Vec2 along = posture.points[physics::nose] - posture.points[physics::tail];
        runners.push_back(posture.points[physics::tail] + along * 0.5 + quarter_turn(scene::unit(along)) * 2);
    }
    runners = steadied(runners, 1);
    int laid_frame = 0;
    for (const scene::Sight& sight : scene::sights_of(ride, {})) {
        if (sight.kind != scene::Sight::Kind::loop) continue;
        for (int frame = std::max(laid_frame, sight.first_frame); frame < sight.last_frame; laid_frame = ++frame)
            planks.push_back({runners[frame], runners[frame + 1], Plank::Kind::rim, no_colour, -1, 1.0 * frame, 1,
                              bend.pass_at(0, frame)});
    }
}

/// A plank that he rides again on his way back is laid in that pass too.
void add_second_rides(std::vector<Plank>& planks, const scene::World& world, const Bend& bend) {
    std::vector<Box> boxes;
    for (const Plank& plank : planks) boxes.emplace_back(Box{plank.from, plank.from}).include(plank.to);
    const scene::BoxTree index(boxes);
    std::set<std::pair<std::uint32_t, std::size_t>> again;
    const ride::Ride& ride = world.rides.front();
    for (int frame = 0; frame <= world.last_frame(); ++frame) {
        if (!ride.frames[frame].touching) continue;
        const std::size_t pass = bend.pass_at(0, frame);
        for (const Vec2 point : scene::posture_at(ride, frame).points) {
            const std::vector<std::uint32_t> near = index.overlapping(Box{point, point}.grown(1.5));
            if (std::ranges::any_of(near, [&](std::uint32_t place) { return planks[place].pass == pass; })) continue;
            for (const std::uint32_t place : near) {
                if (length(bend.place_of(pass, point) - bend.place_of(planks[place].pass, point)) > 0.6)
                    again.emplace(place, pass);
            }
        }
    }
    for (const auto& [place, pass] : again) {
        Plank copy = planks[place];
        copy.pass = pass;
        planks.push_back(copy);
    }
}

}  // namespace

std::vector<Plank> planks_of(const scene::World& world, const Bend& bend, bool show_boost) {
    const Layers layers(world.track);
    const std::vector<Deck> decks = decks_of(world, layers, show_boost);
    const auto planks_in_all = [&](double most_per_deck) {
        return std::accumulate(decks.begin(), decks.end(), 0.0, [&](double sum, const Deck& deck) {
            return sum + std::min(deck.planks_wanted(), most_per_deck);
        });
    };
    double most_per_deck = 65536;
    while (most_per_deck > 1 && planks_in_all(most_per_deck) > most_planks) most_per_deck /= 2;

    std::vector<Plank> planks;
    for (const Deck& deck : decks) {
        const int count = static_cast<int>(std::min(deck.planks_wanted(), most_per_deck));
        const auto [rider, frame] = visit_to(deck, world, bend);
        for (int i = 0; i < count; ++i) {
            Plank& plank = planks.emplace_back(deck.like);
            plank.from = deck.at(deck.alongs_px.back() * i / count);
            plank.to = deck.at(deck.alongs_px.back() * (i + 1) / count);
            plank.frame = frame;
            plank.pass = bend.pass_at(rider, frame);
            plank.has_trestle = bears_a_trestle(i, count) && deck.alongs_px.back() > plank_gap_px;
        }
    }
    for (const scene::Hit& hit : world.hits.all()) {
        if (is_hit(hit.kind)) add_pad(planks, hit, bend);
    }
    if (world.rides.size() == 1 && bend.passes().size() > 1) add_second_rides(planks, world, bend);
    if (world.track.choreography) add_rims(planks, world, bend);
    for (const Line& line : world.track.lines) {
        if (line.type == LineType::scenery && layers.shows(line))
            planks.push_back({line.from, line.to, Plank::Kind::scenery, layers.colour_of(line), -1, 0, line.width});
    }
    std::erase_if(planks, [](const Plank& plank) { return !(length(plank.to - plank.from) > 1e-6); });
    return planks;
}

}  // namespace sledsong::coaster
