#include "scene/scene.hpp"

#include "scene/easing.hpp"
#include "scene/effects/effects.hpp"
#include "scene/finale.hpp"
#include "scene/layers/layers.hpp"
#include "scene/overlays.hpp"
#include "scene/punches.hpp"
#include "scene/showing.hpp"
#include "scene/stills.hpp"
#include "scene/words/name_tags.hpp"
#include "scene/words/overlay.hpp"
#include "scene/words/track_words.hpp"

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
    struct Framing {
        View view;
        Travel travel;  ///< The sky goes by the camera's own, and so stands still in a reveal.
        double revealed = 0;
    };

    explicit State(Track track) : world(std::move(track)), directed(world.track.choreography), punches(world) {}

    const Seasons& seasons_at(double seconds) const {
        const theme::SharedTheme theme = directed.theme_at(seconds, look.theme);
        return *std::ranges::find(seasons, theme.get(), [](const Seasons& each) { return &each.theme(); });
    }

    void draw_in(const Seasons& own, const Palette& palette, const Framing& framing, double seconds,
                 DrawList& list) const {
        const Moment moment{list,    world,          palette,           own.theme().style,
                            look,    framing.view,   frame_at(seconds), has_land(world, own.theme(), look),
                            &camera, framing.travel, framing.revealed,  &overlay.title()};
        // From far off, lines of their usual width would run together.
        const double least_width_px = std::max(
            1.0, 4.5 * dot_px_of(size) * std::min(1.0, look.zoom) *
                     mix(1, std::clamp(framing.view.scale / dot_px_of(size) * 9, 0.3, 0.75), framing.revealed));
        const Strokes::Manner manner{least_width_px, moment.style.line_width, true, moment.has_land,
                                     moment.style.casing_width};
        const int riders = static_cast<int>(world.rides.size());

        draw_layers(moment, own, look.shows_world() ? Layers::all : Layers::notes);
        if (own.climax_frame()) draw_shock(moment, *own.climax_frame());
        world.strokes.draw_halos(list, moment.view, palette, manner);
        draw_afterglow(moment);
        draw_flashes(moment);
        for (int rider = 0; look.trail && moment.style.trail > 0 && rider < riders; ++rider) draw_trail(moment, rider);
        draw_sparks(moment);
        for (int rider = 0; rider < riders; ++rider) draw_behind_rider(moment, rider);
        // From far off, plain pads would only fur the line of his path.
        if (moment.style.hollow > 0 || path_share_of(moment) < 0.6) {
            world.strokes.draw(list, moment.view, palette, manner);
            draw_pads(moment, 2 * least_width_px);
        }
        for (int rider = 0; look.trail && moment.style.thread > 0 && rider < riders; ++rider)
            draw_thread(moment, rider);
        draw_track_words(moment, words, overlay.clear_of_title(free_px, overlay.title().opacity_at(seconds, 0)));
        draw_beads(moment);
        // The camera keeps the riders clear of these. Where it cannot, they go in front.
        overlay.draw(list, {palette, moment.style}, seconds, framing.revealed);
        for (int rider = riders - 1; rider >= 0; --rider) draw_rider(moment, rider, moment.frame);
        draw_medallion(moment, finale.medallion_offset_px());
        tags.draw(moment, free_px);
        if (look.strip) strip.draw(list, palette, seconds);
    }

    World world;
    DirectedLook directed;
    Punches punches;
    Size size;
    Look look;
    Span shown;
    Box free_px;                   ///< Of the strip, and of a phone's buttons.
    std::vector<Seasons> seasons;  ///< For the look's theme, and then for each that is directed.
    Strip strip;
    Overlay overlay;
    Camera camera;
    Finale finale;
    std::vector<TrackWord> words;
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
    if (look.show_boost != state.look.show_boost)
        state.world.strokes = Strokes(state.world.track, look.show_boost, state.world.hits.pad_ids());
    state.look = look;
    const Span asked = look.excerpt.value_or(usual_span());
    state.shown = span_within(asked.from_seconds, asked.to_seconds, duration_seconds());
    state.free_px = clear_of_buttons(state.size);
    if (look.strip) {
        state.strip = Strip(state.world, state.size, state.shown, usual_span().from_seconds);
        state.free_px.high.y = std::min(state.free_px.high.y, state.strip.top_px());
    }

    const std::optional<Choreography>& choreography = track().choreography;
    // Words along the track would soon be under a phone's buttons, or between an ensemble's lanes.
    PlacedLines lines =
        placed_lines(choreography ? choreography->music.lyrics : Lyrics{}, state.directed, look.words, [&](Span span) {
            return !is_tall(state.size) && state.world.rides.size() == 1 &&
                   reads_along(state.world.rides.front(), span);
        });
    state.overlay = Overlay(track().label, track().creator, std::move(lines.captions), state.size, state.free_px, look,
                            state.shown.from_seconds);
    state.camera = Camera(state.world.rides, choreography, state.size, {state.free_px, state.overlay.covers()}, look);
    state.words = set_along_track(lines.along_track, state.world.rides, [&](double frame) {
        return 72 * dot_px_of(state.size) / state.camera.view_at(frame).scale;
    });
    state.finale =
        Finale(state.world, state.size,
               state.overlay.clear_of_title(state.free_px, state.overlay.title().opacity_at(duration_seconds(), 1)),
               has_land(state.world, *look.theme, look));
    state.seasons = {Seasons(state.world.playing(), look.theme, state.finale.reveal_frame())};
    for (const auto& [span, theme] : state.directed.themes()) {
        const auto is_its = [own = theme.get()](const Seasons& each) { return &each.theme() == own; };
        if (std::ranges::none_of(state.seasons, is_its))
            state.seasons.emplace_back(state.world.playing(), theme, state.finale.reveal_frame());
    }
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
    const double camera_frame = state.finale.camera_frame(frame);
    const View shot = state.camera.view_at(camera_frame);
    State::Framing framing{
        state.finale.revealed(state.look.reduced_motion ? shot : state.punches.punched(shot, rider, frame), rider,
                              frame),
        state.camera.travel_at(camera_frame), state.finale.share_at(frame)};
    framing.view.centre += drag_px * (-1 / framing.view.scale);
    framing.travel.pan_dots += drag_px * (-1 / dot_px_of(state.size));

    // A new theme spreads out from him.
    const Seasons& now = state.seasons_at(seconds);
    const Palette palette = as_asked(now.palette_at(frame), state.look);
    const double changed = state.directed.theme_change_before(seconds).value_or(-1);
    const bool wipes =
        changed > state.shown.from_seconds && seconds < changed + wipe_seconds && state.look.shows_world();
    const Seasons& earlier = wipes ? state.seasons_at(changed - 1e-6) : now;
    const Palette first = as_asked(earlier.palette_at(frame), state.look);
    start_picture(list, state.size, first, state.look);
    state.draw_in(earlier, first, framing, seconds, list);
    if (&earlier != &now) {
        const double share = ramp(changed, changed + wipe_seconds, seconds);
        Pen pen(list);
        pen.circle(framing.view.to_picture(rider), 0.8 * length(shot.window_px.size()) * mix(0.03, 1, share * share))
            .clip();
        pen.rectangle(shot.window_px).fill(palette.background);
        state.draw_in(now, palette, framing, seconds, list);
        pen.clip();
    }
    // A clip has little time after its last hit, and plays in a loop.
    const bool is_clip = track().choreography && track().choreography->settings.length_seconds;
    if (state.look.fade && !state.look.is_transparent())
        draw_fade(list, palette, state.shown, seconds, is_clip ? 0.25 : 1);
}

void Scene::draw_stretch(double from_seconds, double to_seconds, DrawList& list) const {
    const Span span = span_within(from_seconds, to_seconds, duration_seconds());
    draw_still({list, state_->world, state_->look, state_->seasons.front()}, state_->size, span);
}

void Scene::draw_whole(DrawList& list) const {
    draw_still({list, state_->world, state_->look, state_->seasons.front()}, state_->size, {0, duration_seconds()},
               true);
}

void Scene::draw_contact_sheet(double from_seconds, double to_seconds, double seconds_per_panel, DrawList& list) const {
    const Span span = span_within(from_seconds, to_seconds, duration_seconds());
    draw_panels({list, state_->world, state_->look, state_->seasons.front()}, state_->size, span, seconds_per_panel);
}

}  // namespace sledsong::scene
