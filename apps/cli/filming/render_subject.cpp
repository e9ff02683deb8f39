#include "render_subject.hpp"

#include <cmath>

#include "cue_text.hpp"
#include "planning.hpp"

namespace sledsong::cli {
namespace {

Result<Subject> subject_from_song(const Song& song, const Settings& chosen, const Edits& edits,
                                  const RenderRequest& request) {
    if (request.song_path) return Error{"it is a song already; --song goes with a track"};
    Result<PlannedTrack> planned = plan_with_progress(song, chosen, edits, request.planning);
    if (!planned) return planned.error();
    print_what_is_played(*planned->track.choreography);
    print_shortfalls(*planned);
    if (!request.show_guide) planned->guides.clear();
    return Subject{.track = std::move(planned->track), .guides = std::move(planned->guides)};
}

Result<Subject> subject_from_track(Track track, const Settings& chosen, const RenderRequest& request) {
    if (request.show_guide) return Error{"a saved track has no guide; --show-guide goes with a song"};
    if (request.planning.cues_path || request.planning.directions_path || request.planning.tuning ||
        chosen != Settings{.from_seconds = chosen.from_seconds, .to_seconds = chosen.to_seconds}) {
        return Error{"it is a track, planned already; the planner's settings go with a song"};
    }
    if (request.at && (chosen.from_seconds || chosen.to_seconds)) {
        return Error{"--at is one moment of a track; leave out --from and --to"};
    }
    Subject subject{.track = std::move(track), .to_seconds = chosen.to_seconds};
    // A video that started between frames would show every landing late. The margin is for rounding.
    if (chosen.from_seconds) {
        subject.from_seconds = std::floor(*chosen.from_seconds * frames_per_second + 1e-6) / frames_per_second;
    }
    return subject;
}

}  // namespace

Result<Subject> subject_of(SongOrTrack input, const Settings& chosen, const Edits& edits,
                           const RenderRequest& request) {
    if (const auto* file = std::get_if<SongFile>(&input)) return subject_from_song(file->song, chosen, edits, request);
    return subject_from_track(std::get<Track>(std::move(input)), chosen, request);
}

}  // namespace sledsong::cli
