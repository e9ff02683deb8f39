#include "coaster/cameras.hpp"
#include "coaster/outline.hpp"
#include "coaster/rider/decks.hpp"
#include "coaster/rider/plane.hpp"
#include "coaster/rider/puppet.hpp"
#include "coaster/rider/steadicam.hpp"
#include "coaster/stars.hpp"
#include "scene/easing.hpp"
#include "scene/seasons.hpp"

namespace sledsong::coaster {
namespace {

constexpr double lit_frames = 22;
constexpr double quick_lit_frames = 9;
constexpr double furthest_px = 1300;

double lit_frames_of(const scene::Hit& hit) { return scene::mix(quick_lit_frames, lit_frames, hit.leisure); }

/// Stars by night and snow by day, beside his path and never between him and the chase camera.
void add_specks(Chunker& chunker, const ride::Ride& ride, const theme::Palette& palette) {
    constexpr int most_specks = 30'000;
    const int last = scene::last_frame_of(ride);
    const int about_the_ends = 150;
    const int count = std::min(most_specks, 2 * last) + 2 * about_the_ends;
    math::Random random(1);
    for (int i = 0; i < count; ++i) {
        const double frame = last * scene::ramp(about_the_ends, count - about_the_ends + 1, i);
        // Where he lingers they would crowd.
        if (i >= about_the_ends && !random.chance(length(scene::velocity_at(ride, frame)) / 8)) continue;
        Vec3 offset = any_direction(random) * 420;
        offset.z = offset.z * random.share() + (offset.z > 0 ? 75 : -30);
        const Vec3 centre = in_space(scene::body_at(ride, frame)) + offset;
        const Colour colour = palette.is_dark() ? any_star_colour(random) : palette.tint(rgb(0x8d9db5), 0.6);
        const double size_px = random.between(0.6, 1.4);
        add_star(chunker.near(centre), centre, size_px, colour, random);
    }
}

/// A pad is behind him a moment after its note, so sparks in its colour fly on with him.
void add_sparks(View& view, const scene::Hit& hit, double age_frames, Vec2 carried, Colour colour) {
    math::Random random(hit.frame);
    const double spread = scene::ease_out(0, lit_frames, age_frames);
    const Vec3 ahead = in_space(scene::unit(hit.velocity - hit.inward * dot(hit.velocity, hit.inward)));
    for (int i = 0; i < 16; ++i) {
        const double side = i % 2 == 0 ? 1 : -1;
        const Vec3 fling{random.between(8, 70), random.between(2, 26), side * random.between(3, 22)};
        const Vec3 centre = in_space(hit.at + carried, side * 5) +
                            (ahead * fling.x - in_space(hit.inward) * fling.y + Vec3{0, 0, fling.z}) * spread;
        // Close to the camera they shrink, or one would fill the picture.
        const double size_px = (0.55 + 0.4 * hit.strength) * scene::ramp(2, 60, length(centre - view.camera.position));
        add_star(view.solid, centre, size_px * scene::ease(lit_frames, 4, age_frames), colour, random);
    }
}

/// The planks that he has just lit: all of a dash, or the part of a long pad that is under him.
void light_pad(View& view, const scene::Hit& hit, double age_frames, const theme::Palette& palette) {
    const double held = hit.pad.slide_frames() > 0 ? 0.6 : 0;
    const double light = std::max(scene::ease(lit_frames_of(hit), 0, age_frames),
                                  held * scene::ease(lit_frames_of(hit), 0, age_frames - hit.pad.slide_frames()));
    if (light == 0) return;
    const Colour colour =
        scene::mix(palette.of_pitch(hit.hue), rgb(0xffffff), (palette.is_dark() ? 0.55 : 0.25) * light);
    const double lit_px = hit.pad.lit_px(age_frames);
    for (const scene::Curve& curve : hit.pad.between(lit_px - scene::Pad::dash_px, lit_px)) {
        const Vec2 heading = scene::unit(curve.to.at - curve.from.at);
        const Axes top{in_space(scene::mix(curve.from.at, curve.to.at, 0.5)), in_space(heading),
                       in_space(-quarter_turn(heading))};
        add_box(view.solid, top.moved(0, -plank_thickness_px / 2, 0),
                {half_deck_px + 0.1, plank_thickness_px / 2 + 0.1, length_of(curve) / 2 + 0.1}, colour,
                0.6 + 0.4 * light);
    }
}

void add_ripple(View& view, const scene::Hit& hit, double age_frames, const theme::Palette& palette) {
    const Colour colour = palette.of_pitch(hit.hue);
    const double light = scene::ease(lit_frames, 0, age_frames);
    const Vec3 up = -in_space(hit.inward);
    const Axes ripple{in_space(hit.at) + up * 0.3, up, in_space(-quarter_turn(hit.inward))};
    const double radius_px = 9 + (16 + 14 * hit.strength) * scene::ease_out(0, lit_frames, age_frames);
    add_hoop(view.solid, ripple, radius_px, 1.1 * light, colour, 0.9);
    if (palette.is_dark()) add_halo(view.glow, ripple, 0, 2 * radius_px, faded(colour, 0.9 * light));
}

class RiderWorld final : public World {
public:
    RiderWorld(const Track& track, scene::Viewpoint view, const scene::Look& look)
        : world_(track),
          palette_(scene::as_asked(look.theme->palettes.front(), look)),
          view_(view),
          steadicam_(world_, view) {
        Chunker chunker(300);
        add_decks(chunker, world_, palette_, look.show_boost);
        add_specks(chunker, world_.rides.front(), palette_);
        for (std::size_t rider = 0; rider < world_.rides.size(); ++rider)
            clothes_.push_back(scene::dressed(palette_, rider, world_.rides.size(), look));
        chunks_ = chunker.finish();
        sky_ = palette_.is_dark() ? night_sky(palette_.background) : day_sky(palette_.background);

        constexpr int most_outline_points = 3000;
        for (int frame = 0; frame <= world_.last_frame(); frame += 1 + world_.last_frame() / most_outline_points) {
            const scene::Hit* landing = world_.hits.last_hit(0, frame, 2 * frames_per_second);
            outline_.points.push_back(in_space(scene::body_at(world_.rides.front(), frame)));
            outline_.colours.push_back(palette_.of_pitch(landing == nullptr ? -1 : landing->hue));
        }
    }

    double duration_seconds() const override { return static_cast<double>(world_.last_frame()) / frames_per_second; }
    const std::vector<Mesh>& chunks() const override { return chunks_; }
    const Mesh& far_stars() const override { return sky_; }

    std::array<std::uint8_t, 3> sky_colour() const override {
        return {palette_.background.red, palette_.background.green, palette_.background.blue};
    }

    void view_at(double seconds, double aspect, Glance glance, View& view) const override {
        // A hair over, so that a frame's own time gives that frame however it was rounded.
        const double frame =
            seconds > 0 ? std::min<double>(seconds * frames_per_second + 1e-9, world_.last_frame()) : 0;
        const bool chase = view_ == scene::Viewpoint::chase;
        const Camera lens{.field_of_view = math::radians(chase ? 52 : 80),
                          .nearest = chase ? 4.0 : 1.0,
                          .furthest = furthest_px,
                          .fog_from = 200};
        view.camera = placed(lens, glanced(steadicam_.eye_at(frame), glance));
        list_chunks_in_sight(chunks_, aspect, view);
        start_mesh(view.solid, view.camera.position);
        start_mesh(view.glow, view.camera.position);
        for (int rider = 0; rider < static_cast<int>(world_.rides.size()); ++rider) {
            const scene::Figure figure = world_.figure_at(rider, frame);
            add_sled_and_limbs(view.solid, figure, clothes_[rider]);
            if (chase || rider > 0) add_body(view.solid, figure, clothes_[rider]);
        }
        const Vec2 body = scene::body_at(world_.rides.front(), frame);
        for (const scene::Hit* hit : world_.hits.pads_in(Box{body, body}.grown(furthest_px))) {
            if (frame >= hit->frame) light_pad(view, *hit, frame - hit->frame, palette_);
        }
        for (const scene::Hit& hit : world_.hits.between(frame - lit_frames, frame)) {
            if (!is_hit(hit.kind)) continue;
            const ride::Ride& ride = world_.rides[hit.rider];
            const Vec2 carried = scene::body_at(ride, frame) - scene::body_at(ride, hit.frame);
            // The same show, played faster where hits are quick.
            const double age_frames = (frame - hit.frame) * lit_frames / lit_frames_of(hit);
            if (age_frames >= lit_frames) continue;
            add_ripple(view, hit, age_frames, palette_);
            add_sparks(view, hit, age_frames, carried * 0.9, palette_.of_pitch(hit.hue));
        }
        finish_mesh(view.solid);
        finish_mesh(view.glow);
    }

    void overview(double aspect, Glance glance, View& view) const override {
        view.camera = camera_over(outline_.points, {0.2, -0.5, -1}, aspect, glance);
        start_mesh(view.solid, outline_.points.front());
        start_mesh(view.glow, outline_.points.front());
        view.chunks.clear();
        if (length(view.camera.position - outline_.points.front()) < 3 * furthest_px)
            list_chunks_in_sight(chunks_, aspect, view);
        outline_.add_to(view.solid, view.camera);
        finish_mesh(view.solid);
    }

private:
    scene::World world_;
    theme::Palette palette_;
    std::vector<theme::Palette> clothes_;  ///< For each rider.
    scene::Viewpoint view_;
    Steadicam steadicam_;
    std::vector<Mesh> chunks_;
    Mesh sky_;
    Outline outline_;
};

}  // namespace

std::unique_ptr<World> rider_world(const Track& track, scene::Viewpoint view, const scene::Look& look) {
    return std::make_unique<RiderWorld>(track, view, look);
}

}  // namespace sledsong::coaster
