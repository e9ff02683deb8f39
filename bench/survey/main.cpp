// How far directions and ensembles can be trusted on real songs. docs/performance.md gives the results.

#include <fmt/core.h>

#include <algorithm>
#include <fstream>
#include <iterator>
#include <span>
#include <string>

#include "scene/camera.hpp"
#include "scene/world.hpp"
#include "settings/presets.hpp"
#include "sledsong/plan.hpp"
#include "text/numbers.hpp"

namespace sledsong::bench {
namespace {

std::ptrdiff_t hits_among(const std::vector<Cue>& cues) { return std::ranges::count_if(cues, is_hit, &Cue::kind); }

/// The share of frames on which a 1080p video shows every rider.
double share_in_picture(const scene::World& world) {
    constexpr scene::Size size{1920, 1080};
    const scene::Camera camera(world.rides, world.track.choreography, size, {scene::box_of(size)}, {});
    int shown = 0;
    for (int frame = 0; frame <= world.last_frame(); ++frame) {
        const scene::View view = camera.view_at(frame);
        const auto is_shown = [&](const ride::Ride& ride) { return view.shows(scene::body_at(ride, frame), 0); };
        shown += std::ranges::all_of(world.rides, is_shown) ? 1 : 0;
    }
    return shown / (world.last_frame() + 1.0);
}

/// How often one rider's path comes to lie above another's that it was below.
int crossings_in(const scene::World& world) {
    int count = 0;
    for (auto one = world.rides.begin(); one != world.rides.end(); ++one) {
        for (auto other = one + 1; other != world.rides.end(); ++other) {
            bool below = false;
            for (const ride::Frame& frame : one->frames) {
                const auto beside = std::ranges::lower_bound(other->frames, frame.centre.x, {},
                                                             [](const ride::Frame& each) { return each.centre.x; });
                if (beside == other->frames.end() || (frame.centre.y > beside->centre.y) == below) continue;
                below = !below;
                ++count;
            }
        }
    }
    return count;
}

void survey_ensembles(const Song& song, std::string_view path, double seconds) {
    for (const std::string_view preset : {"default", "crazy"}) {
        for (int riders = 2; riders <= 4; ++riders) {
            Settings settings = *settings::preset_named(preset);
            settings.riders = riders;
            settings.to_seconds = song.notes.front().onset_seconds + seconds;
            const Result<PlannedTrack> planned = plan_track(song, settings);
            if (!planned) {
                fmt::print("{} {} {} FAILED: {}\n", path, preset, riders, planned.error().message);
                continue;
            }
            const scene::World world(planned->track);
            const Choreography& made = *planned->track.choreography;
            fmt::print("{} {} {} hits {} missed {} shown {:.3f} crossings {}\n", path, preset, riders,
                       hits_among(made.cues), hits_among(made.missed), share_in_picture(world), crossings_in(world));
        }
    }
}

/// Each kind is asked for twice, at times that take no notice of the music.
void survey_figures(const Song& song, std::string_view path, double seconds) {
    const double first = song.notes.front().onset_seconds;
    seconds = std::min(seconds, song.notes.back().onset_seconds - first);
    for (const CueKind kind : set_piece_kinds) {
        Edits edits;
        for (const double share : {0.25, 0.65})
            edits.directions.push_back({.from_seconds = first + share * seconds, .word = std::string(name_of(kind))});
        const Result<PlannedTrack> planned = plan_track(song, {.to_seconds = first + seconds}, edits, {});
        if (!planned) {
            fmt::print("{} {} FAILED: {}\n", path, name_of(kind), planned.error().message);
            continue;
        }
        fmt::print("{} {} asked 2 made {}", path, name_of(kind), 2 - std::ssize(planned->unmet_directions));
        for (const UnmetDirection& unmet : planned->unmet_directions)
            fmt::print(" | {}: {}", unmet.direction.from_seconds, unmet.cause);
        fmt::print("\n");
    }
}

}  // namespace
}  // namespace sledsong::bench

int main(int argc, char** argv) {
    using namespace sledsong;
    const std::vector<std::string> words(argv + 1, argv + argc);
    if (words.size() < 3 || (words[0] != "ensembles" && words[0] != "figures")) {
        fmt::print(stderr, "usage: survey ensembles|figures MOST_SECONDS SONG.mid...\n");
        return 2;
    }
    for (const std::string& path : std::span(words).subspan(2)) {
        std::ifstream file(path, std::ios::binary);
        const Result<Song> song = read_midi(std::string(std::istreambuf_iterator<char>(file), {}));
        if (!song) {
            fmt::print(stderr, "{}: {}\n", path, song.error().message);
            return 2;
        }
        (words[0] == "figures" ? bench::survey_figures : bench::survey_ensembles)(*song, path,
                                                                                  text::number_in(words[1]));
    }
    return 0;
}
