#include "coaster/rider/decks.hpp"

#include <algorithm>
#include <numeric>

#include "coaster/rider/plane.hpp"
#include "coaster/shapes.hpp"
#include "math/random.hpp"
#include "scene/boost.hpp"
#include "scene/easing.hpp"

namespace sledsong::coaster {
namespace {

constexpr double plank_gap_px = 6;

/// Past this many, the longest decks get longer planks.
constexpr double most_planks = 100'000;

/// Lines that follow on without a corner, in one colour.
struct Deck {
    std::vector<Vec2> points;
    std::vector<double> alongs_px{0};
    Colour colour;
    bool is_pad = false;

    double planks_wanted() const { return std::max(1.0, std::round(alongs_px.back() / plank_gap_px)); }

    Vec2 at(double along_px) const {
        const auto after = std::upper_bound(alongs_px.begin() + 1, alongs_px.end() - 1, along_px) - alongs_px.begin();
        return scene::mix(points[after - 1], points[after],
                          scene::ramp(alongs_px[after - 1], alongs_px[after], along_px));
    }
};

constexpr Colour deck_wood{240, 194, 136};

/// What the track's layers say of its lines.
class Layers {
public:
    explicit Layers(const Track& track) {
        for (const Layer& layer : track.layers) layers_.emplace(layer.id, &layer);
    }

    bool shows(const Line& line) const { return !layers_.contains(line.layer) || layers_.at(line.layer)->visible; }

    /// Black counts as none.
    std::optional<Colour> colour_of(const Line& line) const {
        if (!layers_.contains(line.layer)) return std::nullopt;
        const std::optional<Colour> colour = scene::colour_in(layers_.at(line.layer)->name);
        return colour == rgb(0) ? std::nullopt : colour;
    }

private:
    std::map<std::int32_t, const Layer*> layers_;
};

std::vector<Deck> decks_of(const scene::World& world, const Layers& layers, const theme::Palette& palette,
                           bool show_boost) {
    std::map<std::int32_t, int> pad_hues;  // By line id.
    for (const scene::Hit& hit : world.hits.between(0, world.last_frame())) {
        for (const scene::Curve& curve : hit.pad.curves()) pad_hues.emplace(world.track.lines[curve.line].id, hit.hue);
    }
    std::vector<Line> lines = scene::lines_to_show(world.track, show_boost);
    std::erase_if(lines, [&](const Line& line) { return line.type == LineType::scenery || !layers.shows(line); });

    std::vector<Deck> decks;
    Vec2 last_heading;
    for (const scene::Curve& curve : scene::curves_of(lines)) {
        const Line& line = lines[curve.line];
        const auto pad = pad_hues.find(line.id);
        const bool is_pad = pad != pad_hues.end();
        Colour colour = scene::mix(deck_wood, layers.colour_of(line).value_or(deck_wood), 0.7);
        if (is_pad) colour = palette.of_pitch(pad->second);
        if (line.type == LineType::red) colour = palette.red_line;

        const Vec2 span = curve.to.at - curve.from.at;
        const bool follows_on = curve.joined && !decks.empty() && decks.back().colour == colour &&
                                dot(scene::unit(span), last_heading) > 0.94;
        if (!follows_on) decks.push_back({.points = {curve.from.at}, .colour = colour, .is_pad = is_pad});
        decks.back().points.push_back(curve.to.at);
        decks.back().alongs_px.push_back(decks.back().alongs_px.back() + length(span));
        last_heading = scene::unit(span);
    }
    return decks;
}

void add_plank(Mesh& mesh, Vec2 from, Vec2 to, const Deck& deck, double shade) {
    const Vec2 heading = scene::unit(to - from);
    const Axes top{in_space(scene::mix(from, to, 0.5)), in_space(heading), in_space(-quarter_turn(heading))};
    const double half_px = length(to - from) / 2;
    const double half_width_px = deck.is_pad ? half_deck_px : half_deck_px - 1;
    const double gap_px = std::min(half_px * 0.22, 0.65);
    add_box(mesh, top.moved(0, -plank_thickness_px / 2, 0), {half_width_px, plank_thickness_px / 2, half_px - gap_px},
            scene::mix(deck.colour, rgb(0x5a3418), (deck.is_pad ? 0.08 : 0.2) * shade), deck.is_pad ? 0.6 : 0.4);
    // Two beams carry the planks.
    const Colour beam = scene::mix(deck.colour, rgb(0x2a1a14), 0.55);
    for (const double side : {-4.8, 4.8}) {
        const Axes middle = top.moved(side, -plank_thickness_px - 0.6, 0);
        add_tube(mesh, middle.moved(0, 0, -half_px - 0.1), middle.moved(0, 0, half_px + 0.1), 0.9, 0.9, 4, beam);
    }
}

void add_scenery(Mesh& mesh, const Line& line, Colour colour) {
    constexpr double z = -half_deck_px - 2;
    const Vec2 across = quarter_turn(scene::unit(line.to - line.from)) * (0.5 * line.width);
    add_quad(mesh,
             {in_space(line.from - across, z), in_space(line.from + across, z), in_space(line.to + across, z),
              in_space(line.to - across, z)},
             colour);
}

}  // namespace

void add_decks(Chunker& chunker, const scene::World& world, const theme::Palette& palette, bool show_boost) {
    const Layers layers(world.track);
    const std::vector<Deck> decks = decks_of(world, layers, palette, show_boost);
    const auto planks_in_all = [&](double most_per_deck) {
        return std::accumulate(decks.begin(), decks.end(), 0.0, [&](double sum, const Deck& deck) {
            return sum + std::min(deck.planks_wanted(), most_per_deck);
        });
    };
    double most_per_deck = 65536;
    while (most_per_deck > 1 && planks_in_all(most_per_deck) > most_planks) most_per_deck /= 2;

    math::Random random(3);
    for (const Deck& deck : decks) {
        const int count = static_cast<int>(std::min(deck.planks_wanted(), most_per_deck));
        const double step_px = deck.alongs_px.back() / count;
        for (int i = 0; i < count; ++i) {
            const Vec2 from = deck.at(i * step_px);
            add_plank(chunker.near(in_space(from)), from, deck.at((i + 1) * step_px), deck, random.share());
        }
    }
    for (const Line& line : world.track.lines) {
        if (line.type != LineType::scenery || !layers.shows(line)) continue;
        add_scenery(chunker.near(in_space(line.from)), line, layers.colour_of(line).value_or(palette.soft_ink));
    }
}

}  // namespace sledsong::coaster
