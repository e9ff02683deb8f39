// Written against the headers of 0.1, and never to be changed to suit later ones. Its argument is a locale to run in.

#include <clocale>
#include <cmath>
#include <cstdlib>
#include <fstream>
#include <iostream>
#include <iterator>
#include <sledsong/convert.hpp>
#include <sledsong/plan.hpp>
#include <sledsong/recording.hpp>
#include <sledsong/verify.hpp>

namespace {

using namespace sledsong;

void require(bool held, std::string_view what) {
    if (held) return;
    std::cerr << "failed: " << what << '\n';
    std::_Exit(1);
}

template <class T>
T value_of(Result<T> result) {
    if (!result) require(false, result.error().message);
    return *std::move(result);
}

std::string bytes_of(const char* path) {
    std::ifstream file(path, std::ios::binary);
    return {std::istreambuf_iterator<char>(file), {}};
}

void plan_a_song(const Song& song) {
    Settings settings{.landings_per_second = 1.5,
                      .min_gap_seconds = 0.25,
                      .pitch_height_px = 3,
                      .excitement = 0.6,
                      .speed = Speed::normal,
                      .loops = Loops::music,
                      .set_pieces = {},
                      .on_notes = OnNotes::both,
                      .red_loops = false,
                      .red_pads = false,
                      .big_jumps = 1,
                      .steepness_degrees = 52,
                      .line_detail_px = 6,
                      .speed_limit_px_per_frame = 18,
                      .riders = 1,
                      .scenery = false,
                      .take = 1,
                      .beam = 2,
                      .parts = "1",
                      .from_seconds = 0,
                      .to_seconds = 3};
    settings.set_pieces.set(CueKind::flip, false);
    require(!validate(settings) && !settings.set_pieces.has(CueKind::flip), "the settings are valid");
    double share = 0;
    const Host host{[](std::size_t count, const std::function<void(std::size_t)>& job) {
                        while (count-- > 0) job(count);
                    },
                    [&](double done) { return (share = done) <= 1; }, false};
    const PlannedTrack planned = value_of(plan_track(song, settings, host));
    require(share > 0 && planned.frames_simulated > 0 && verify_track(planned.track).passed(), "a plan passes");
    require(value_of(read_track(planned.bytes)) == planned.track, "its bytes are its track");

    const std::vector<DraftCue> cues = value_of(read_cue_csv(write_cue_csv(value_of(draft_cues(song, settings)))));
    const Edits edits{cues, Retake{planned.track, 40}};
    require(value_of(plan_track(song, settings, edits, {})).track.choreography->edited_cues == cues, "edits are saved");
    const Result<PlannedTrack> cancelled = plan_track(song, settings, {.progress = [](double) { return false; }});
    require(!cancelled && cancelled.error().kind == Error::Kind::cancelled, "planning can be cancelled");
}

void open_saved_files() {
    const std::vector<DraftCue> sheet = value_of(read_cue_csv(bytes_of("files/sheet.cues.csv")));
    require(sheet.size() == 9 && sheet[1] == DraftCue{0.75, CueKind::landing, 0, 0.5, {}}, "the cue sheet opens");
    Track track = value_of(read_track(bytes_of("files/edited.track.json")));
    const Choreography choreography = track.choreography.value_or(Choreography{});
    require(choreography.music_start_seconds == 1.75 && choreography.unknown_cues == 0, "the block opens");
    require(choreography.cues.at(4) == Cue{CueKind::landing, 0, 230, 0, 102, 72, "arc"}, "a cue opens");
    require(is_set_piece(choreography.cues[3].kind) && name_of(choreography.cues[3].kind) == "arc", "an arc opens");

    const Report report = verify_track(track);
    require(report.last_frame == 11 * frames_per_second && report.cues.at(0).met && !report.riders.at(0).crash_frame &&
                report.portability_faults.empty() && report.warnings.empty(),
            "it passes");
    const ConvertedTrack trk = value_of(convert_track(track, TrackFormat::trk));
    require(verify_track(value_of(read_track(trk.bytes))).riders.at(0).hashes == report.riders[0].hashes &&
                !trk.losses.empty(),
            "it rides the same as .trk");
    require(!set_physics(track, "lra") && physics_of(track) == "lra,6.2,no-remount", "its rules can be set");
}

void build_a_track() {
    Track track{.label = "Slope", .creator = "Me", .description = "", .script = "", .duration_frames = 40};
    track.riders = {RiderStart{{0, 0}, {0.4, 0}, Remount::never, 0, {}}};
    track.layers = {Layer{0, "Base", true, true, {}}};
    track.lines = {Line{1, LineType::red, {-20, 10}, {200, 30}, false, false, false, 0, 1, 2}};
    track.rules = Rules{Program::web, GridVersion::v6_2, {0, 1}, 10, false};
    track.song = SongLink{"a.ogg", -1.5};
    require(value_of(read_track(write_track(track))) == track, "a track made by hand reads back");
}

void hear_a_tone() {
    std::vector<std::int16_t> samples(2UL * recording_samples_per_second);
    for (std::size_t i = 0; i < recording_samples_per_second; ++i) {
        const double seconds = static_cast<double>(i) / recording_samples_per_second;
        samples[recording_samples_per_second / 2 + i] =
            static_cast<std::int16_t>(12'000 * std::exp(-12 * seconds) * std::sin(2764.6 * seconds));
    }
    const Song heard = value_of(read_recording(samples));
    require(!heard.notes.empty() && heard.notes[0].pitch == 69, "a tone is heard");
    const Song written{"A",
                       {Note{0, 1, 0, 69, 64, 0, false}},
                       {Part{"Piano", 0, 0, 0, false, 1}},
                       {Control{0, 0xC0, 1, 0}},
                       {Beat{0, true}},
                       {}};
    require(!find_offset_seconds(written, heard), "one note is too few to match");
}

}  // namespace

int main(int argc, char** argv) {
    static_assert(max_midi_bytes > 0 && max_recording_seconds > 0);
    // NOLINTNEXTLINE(concurrency-mt-unsafe): there is one thread.
    if (argc > 1) require(std::setlocale(LC_NUMERIC, argv[1]) != nullptr, "the locale exists");
    const Song song = value_of(read_midi(bytes_of("../faults/tune.mid")));
    require(song.notes.size() == 24 && song.parts.at(0).note_count == 24 && song.warnings.empty(), "a song is read");
    plan_a_song(song);
    open_saved_files();
    build_a_track();
    hear_a_tone();
}
