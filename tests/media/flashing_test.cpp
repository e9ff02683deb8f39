#include <gtest/gtest.h>

#include "coaster/design/directed.hpp"
#include "coaster/worlds.hpp"
#include "media/canvas.hpp"
#include "media/scene_frames.hpp"
#include "sledsong/plan.hpp"
#include "support/flashes.hpp"
#include "support/songs.hpp"

namespace sledsong::media {
namespace {

constexpr scene::Size thumbnail{240, 135};

double worst_flashing_of(const FrameSource& frames, int frame_count) {
    std::vector<std::uint32_t> pixels(std::size_t{thumbnail.width_px} * thumbnail.height_px);
    testing::FlashMeter meter(thumbnail);
    double worst = 0;
    for (int frame = 0; frame < frame_count; ++frame) {
        EXPECT_FALSE(frames(frame / 40.0, pixels));
        worst = std::max(worst, meter.add(pixels));
    }
    return worst;
}

TEST(Flashing, IsFoundInAStrobeButNotAtThreeASecond) {
    const auto strobe = [](double per_second) {
        return [=](double seconds, std::span<std::uint32_t> pixels) {
            std::ranges::fill(pixels, std::fmod(seconds * per_second, 1) < 0.5 ? 0x404040 : 0x808080);
            return std::optional<Error>();
        };
    };
    EXPECT_NEAR(worst_flashing_of(strobe(4), 60), 1, 0.01);
    EXPECT_EQ(worst_flashing_of(strobe(2.9), 60), 0);
}

TEST(Flashing, StaysWithinTheGuidelineInEveryThemeAtEightNotesASecond) {
    Song song = testing::band_song(24);
    for (Note& note : song.notes) note.onset_seconds /= 4;
    const Track track = plan_track(song, {.beam = 2})->track;
    const double climax_seconds = *track.choreography->music.climax_frame / 40.0;
    for (const std::string_view name : theme::names()) {
        const scene::Scene scene(track, thumbnail, {.theme = theme::named(name)});
        EXPECT_LT(worst_flashing_of(frames_of(scene, climax_seconds - 1.5), 120), 0.25) << name;
    }
}

/// The sky, the land and all their lights, without the things that rush past the camera.
FrameSource lights_of(Canvas& canvas) {
    return [&canvas](double seconds, std::span<std::uint32_t> pixels) {
        coaster::View view;
        canvas.world().view_at(6 + seconds, canvas.framing(), view);
        view.solid.start({});
        std::erase_if(view.chunks, [&](std::uint32_t index) {
            return canvas.world().chunks()[index].casts_shadow || canvas.world().chunks()[index].is_growth;
        });
        view.outlined.clear();
        return canvas.draw(view, pixels);
    };
}

TEST(Flashing, OfTheLightsIn3dStaysWithinTheGuidelineAtEightNotesASecond) {
    Song song = testing::band_song(48);
    for (Note& note : song.notes) note.onset_seconds /= 4;
    const Track track = plan_track(song, {.beam = 2})->track;
    const coaster::Design design = coaster::design_for(song, {})->design;
    for (const auto& [name, view] :
         {std::pair("mountain", scene::Viewpoint::first_person), {"neon", scene::Viewpoint::chase}}) {
        const scene::Look look{theme::named(name)};
        for (const auto& world : {coaster::rider_world(track, view, look), coaster::song_world(design, view, look)}) {
            Canvas canvas = *Canvas::of(*world, thumbnail, Quality::draft);
            EXPECT_LT(worst_flashing_of(lights_of(canvas), 70), 0.25) << name;
        }
    }
}

}  // namespace
}  // namespace sledsong::media
