#include "scene/scene.hpp"

#include "scene/camera.hpp"
#include "scene/captions.hpp"
#include "scene/easing.hpp"
#include "scene/effects.hpp"
#include "scene/finale.hpp"
#include "scene/overlays.hpp"
#include "scene/showing.hpp"
#include "scene/stills.hpp"
#include "scene/world.hpp"

namespace sledsong::scene {
namespace {

/// A NaN becomes `low`.
double held_within(double value, double low, double high) { return value > low ? std::min(value, high) : low; }

Span span_within(double from_seconds, double to_seconds, double duration_seconds) {
    const double from = held_within(from_seconds, 0, duration_seconds);
    return {from, held_within(to_seconds, from, duration_seconds)};
}

/// A frame's own time gives just that frame, whichever way the division that made it was rounded.
double frame_at(double seconds) {
    const double frame = seconds * frames_per_second;
    return std::abs(frame - std::round(frame)) < 1e-6 ? std::round(frame) : frame;
}

}  // namespace

struct Scene::State {
    explicit State(Track track) : world(std::move(track)), directed(world.track.choreography) {}

    const Palette& start(DrawList& list) const {
        const Palette& palette = palette_of(look.theme);
        start_picture(list, size, palette.background);
        return palette;
    }

    /// `shot` is the camera's own view. The sky goes by that, and so stands still in a reveal.
    void draw_in(const Palette& palette, const View& shot, const View& view, double seconds, DrawList& list) const {
        const double frame = frame_at(seconds);
        // From far off, lines of their usual width would run together.
        const double thinning = mix(0.45, 1, ramp(0.05, 0.5, view.scale / shot.scale));
        const double least_width_px = std::max(1.0, 4.5 * dot_px_of(size) * std::min(1.0, look.zoom) * thinning);
        const int riders = static_cast<int>(world.rides.size());

        draw_backdrop(list, shot, palette, frame);
        world.strokes.draw_halos(list, view, palette, least_width_px);
        draw_flashes(list, view, palette, world.hits, frame);
        for (int rider = 0; look.trail && rider < riders; ++rider)
            draw_trail(list, view, palette, world.rides[rider], rider, world.hits, frame);
        world.strokes.draw(list, view, palette, least_width_px);
        draw_pads(list, view, palette, world.hits, frame, 2 * least_width_px);
        draw_sparks(list, view, palette, world.hits, frame);
        for (int rider = riders - 1; rider >= 0; --rider)
            draw_figure(list, view, palette, world.figure_at(rider, frame));

        tags.draw(list, view, palette, world, frame);
        if (look.title && (shown.from_seconds > 0 || !world.letters_its_title()))
            draw_title(list, palette, world.track, seconds - shown.from_seconds);
        draw_captions(list, palette, directed, seconds);
        if (look.strip) strip.draw(list, palette, seconds);
    }

    World world;
    DirectedLook directed;
    Size size;
    Look look;
    Span shown;
    Strip strip;
    Camera camera;
    Finale finale;
    NameTags tags;
};

Scene::Scene(Track track, Size size, const Look& look) : state_(std::make_unique<State>(std::move(track))) {
    restyle(size, look);
}

Scene::Scene(Scene&& other) noexcept = default;
Scene& Scene::operator=(Scene&& other) noexcept = default;
Scene::~Scene() = default;

void Scene::restyle(Size size, const Look& look) {
    State& state = *state_;
    state.size = {std::max(1, size.width_px), std::max(1, size.height_px)};
    if (look.show_boost != state.look.show_boost) state.world.strokes = Strokes(state.world.track, look.show_boost);
    state.look = look;
    const Span asked = look.excerpt.value_or(usual_span());
    state.shown = span_within(asked.from_seconds, asked.to_seconds, duration_seconds());
    Box stage_px = box_of(state.size);
    if (look.strip) {
        state.strip = Strip(state.world, state.size, state.shown, usual_span().from_seconds);
        stage_px.high.y = state.strip.top_px();
    }
    state.camera = Camera(state.world.rides, state.world.cues(), state.size, stage_px, look, state.directed);
    state.finale = Finale(state.world, stage_px);
    state.tags = NameTags(state.world, state.shown);
}

const Track& Scene::track() const { return state_->world.track; }
double Scene::duration_seconds() const { return static_cast<double>(state_->world.last_frame()) / frames_per_second; }
Span Scene::usual_span() const { return span_to_show(track(), duration_seconds()); }

void Scene::draw_moment(double seconds, DrawList& list, Vec2 drag_px) const {
    constexpr double wipe_seconds = 0.45;
    const State& state = *state_;
    seconds = held_within(seconds, 0, duration_seconds());
    const double frame = frame_at(seconds);
    const Vec2 rider = body_at(state.world.rides.front(), frame);
    View shot = state.camera.view_at(state.finale.camera_frame(frame));
    View view = state.finale.revealed(shot, rider, frame);
    for (View* dragged : {&shot, &view}) dragged->centre += drag_px * (-1 / dragged->scale);

    // A new theme spreads out from him.
    const Palette& palette = palette_of(state.directed.theme_at(seconds, state.look.theme));
    const double changed = state.directed.theme_change_before(seconds).value_or(-1);
    const bool wipes = changed > state.shown.from_seconds && seconds < changed + wipe_seconds;
    const Palette& earlier = wipes ? palette_of(state.directed.theme_at(changed - 1e-6, state.look.theme)) : palette;
    start_picture(list, state.size, earlier.background);
    state.draw_in(earlier, shot, view, seconds, list);
    if (&earlier != &palette) {
        const double share = ramp(changed, changed + wipe_seconds, seconds);
        Pen pen(list);
        pen.circle(view.to_picture(rider), 0.8 * length(view.window_px.size()) * mix(0.03, 1, share * share)).clip();
        pen.rectangle(view.window_px).fill(palette.background);
        state.draw_in(palette, shot, view, seconds, list);
        pen.clip();
    }
    // A clip has little time after its last hit, and plays in a loop.
    const bool is_clip = track().choreography && track().choreography->settings.length_seconds;
    if (state.look.fade) draw_fade(list, palette, state.shown, seconds, is_clip ? 0.25 : 1);
}

void Scene::draw_stretch(double from_seconds, double to_seconds, DrawList& list) const {
    const Palette& palette = state_->start(list);
    const Span span = span_within(from_seconds, to_seconds, duration_seconds());
    draw_still(list, state_->world, state_->look.guides, palette, span, box_of(list.size));
}

void Scene::draw_whole(DrawList& list) const {
    const Palette& palette = state_->start(list);
    draw_still(list, state_->world, state_->look.guides, palette, {0, duration_seconds()}, box_of(list.size), true);
}

void Scene::draw_contact_sheet(double from_seconds, double to_seconds, double seconds_per_panel, DrawList& list) const {
    const Palette& palette = state_->start(list);
    const Span span = span_within(from_seconds, to_seconds, duration_seconds());
    draw_panels(list, state_->world, state_->look.guides, palette, span, seconds_per_panel);
}

}  // namespace sledsong::scene
