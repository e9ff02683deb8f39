#include "arranging.hpp"

#include <algorithm>
#include <fstream>
#include <map>
#include <sstream>

#include "../tune/labelled.hpp"
#include "audio.hpp"
#include "listen/audible.hpp"
#include "listen/tune.hpp"
#include "music/performance.hpp"

namespace sledsong::bench {
namespace {

constexpr int volume_controller = 7;
constexpr int pan_controller = 10;
constexpr int pedal_controller = 64;
constexpr int soloist_channel = 15;

bool lies_on_beats(const Song& song) {
    const auto struck = std::ranges::count_if(song.beats, [&](Beat beat) {
        const auto note = std::ranges::lower_bound(song.notes, beat.seconds - 0.012, {}, &Note::onset_seconds);
        return note != song.notes.end() && note->onset_seconds < beat.seconds + 0.012;
    });
    return 2 * struck > std::ssize(song.beats);
}

bool holds(const std::vector<Note>& notes, const Note& note) {
    return std::ranges::any_of(std::ranges::equal_range(notes, note.onset_seconds, {}, &Note::onset_seconds),
                               [&](const Note& other) { return other.pitch == note.pitch && other.part == note.part; });
}

int any_instrument(math::Random& random) {
    // Those above are effects, and the voices would be taken for a singer.
    const auto program = static_cast<int>(pick(random, 96));
    return program == 47 || program == 55 ? 0 : program;
}

int instrument_like(int program, double daring, math::Random& random) {
    if (program >= 96 || !random.chance(daring)) return program;
    const bool is_bass = program / 8 == 4;
    return is_bass || random.chance(0.6) ? program / 8 * 8 + static_cast<int>(pick(random, 7)) : any_instrument(random);
}

void set(Song& song, int status, int channel, double first, double second = 0, double seconds = 0) {
    song.controls.push_back({seconds, static_cast<std::uint8_t>(status + channel), static_cast<std::uint8_t>(first),
                             static_cast<std::uint8_t>(std::clamp(second, 0.0, 127.0))});
}

/// Gives each part a channel, an instrument and a place. The drums have their kit.
std::vector<int> seat(const Song& written, Song& song, math::Random& random) {
    namespace midi = music::midi;
    const double daring = random.chance(0.4) ? 0 : random.share();
    const double width = random.chance(0.3) ? 0 : random.between(30, 100);
    const double unevenness = random.between(0, 25);
    std::map<int, int> channel_of_program;
    std::vector<int> channels;
    const auto place = [&](int channel, int program, bool centred) {
        set(song, midi::program, channel, program);
        set(song, midi::controller, channel, pan_controller, 64 + (centred ? 0.2 : 1) * width * random.wobble());
        set(song, midi::controller, channel, volume_controller, 100 + unevenness * random.wobble());
    };
    for (const Part& part : written.parts) {
        const int free = static_cast<int>(channel_of_program.size() % 14);
        const int key = written.parts.size() > 14 ? part.program : static_cast<int>(channels.size());
        const auto [seated, is_new] = channel_of_program.try_emplace(key, free + (free >= music::drum_channel ? 1 : 0));
        channels.push_back(part.drums ? music::drum_channel : seated->second);
        if (is_new) place(seated->second, instrument_like(part.program, daring, random), part.program / 8 == 4);
    }
    place(music::drum_channel, std::array{0, 0, 8, 16, 24, 25, 32, 40}[pick(random, 8)], true);
    place(soloist_channel, any_instrument(random), true);
    for (int channel = 0; channel < music::channel_count; ++channel)
        song.parts.push_back({.channel = channel, .drums = channel == music::drum_channel});
    return channels;
}

void copy_pedals(const Song& written, const std::vector<int>& channels, auto time_of, Song& song) {
    for (const Control& control : written.controls) {
        if ((control.status & 0xF0) != music::midi::controller || control.data1 != pedal_controller) continue;
        const auto part = std::ranges::find(written.parts, control.status % music::channel_count, &Part::channel);
        if (part != written.parts.end() && time_of(control.seconds) >= 0)
            set(song, music::midi::controller, channels[part - written.parts.begin()], pedal_controller, control.data2,
                time_of(control.seconds));
    }
}

}  // namespace

std::vector<Score> read_scores(const std::filesystem::path& folder) {
    const std::vector<Labelled> labelled = read_labelled(folder);
    std::vector<Score> scores;
    for (const std::filesystem::path& path : files_in(folder)) {
        std::ostringstream bytes;
        bytes << std::ifstream(path, std::ios::binary).rdbuf();
        Result<Song> song = read_midi(bytes.str());
        if (!song || song->notes.size() < 200) continue;
        Score score{.song = *std::move(song)};
        score.song.notes = listen::audible_notes(score.song);
        score.keeps_beat = lies_on_beats(score.song);
        const auto known = std::ranges::find(labelled, path.stem().string(), &Labelled::name);
        score.is_labelled = known != labelled.end();
        if (score.is_labelled) {
            for (const Note& note : score.song.notes) {
                if (!note.drum && known->is_tune(note) &&
                    (score.tune.empty() || note.onset_seconds > score.tune.back().onset_seconds + 0.02))
                    score.tune.push_back(note);
            }
        } else {
            for (const Note* note : listen::find_tune(listen::find_onsets(score.song.notes), score.song).notes) {
                if (note) score.tune.push_back(*note);
            }
        }
        scores.push_back(std::move(score));
    }
    return scores;
}

Score arranged(const Score& score, double seconds, math::Random& random) {
    const Song& written = score.song;
    const double stretch = random.between(0.82, 1.2);
    const double from_seconds =
        random.between(-1, std::max(written.notes.back().onset_seconds - seconds / stretch, 0.0));
    const auto time_of = [&](double written_seconds) { return (written_seconds - from_seconds) * stretch; };
    const int semitones = static_cast<int>(pick(random, 11)) - 5;
    const double looseness_seconds = random.chance(0.5) ? 0 : random.between(0, 0.02);
    const bool has_soloist = random.chance(written.parts.size() == 1 ? 0.2 : 0.1);
    const double tune_gain = random.chance(0.5) ? 1 : random.between(0.95, 1.25);

    Score arrangement{.is_labelled = score.is_labelled, .keeps_beat = score.keeps_beat};
    Song& song = arrangement.song;
    const std::vector<int> channels = seat(written, song, random);
    const listen::Faders faders(written);
    for (Note note : written.notes) {
        if (time_of(note.onset_seconds) < 0.02 || time_of(note.onset_seconds) > seconds) continue;
        const bool in_tune = holds(score.tune, note);
        const double level = std::min(std::sqrt(faders.level_of(note)), 1.2) * (in_tune ? tune_gain : 1);
        note.velocity = static_cast<std::uint8_t>(std::clamp(note.velocity * level + 6 * random.wobble(), 2.0, 127.0));
        note.onset_seconds = time_of(note.onset_seconds) + looseness_seconds * random.wobble();
        note.duration_seconds *= stretch;
        if (!note.drum) note.pitch = static_cast<std::uint8_t>(std::clamp(note.pitch + semitones, 0, 127));
        note.part = note.channel = static_cast<std::uint8_t>(in_tune && has_soloist ? soloist_channel
                                                             : note.drum            ? music::drum_channel
                                                                                    : channels[note.part]);
        song.notes.push_back(note);
        if (in_tune) arrangement.tune.push_back(note);
    }
    copy_pedals(written, channels, time_of, song);
    for (const Beat beat : written.beats) song.beats.push_back({time_of(beat.seconds), beat.starts_bar});
    for (std::vector<Note>* notes : {&song.notes, &arrangement.tune})
        std::ranges::stable_sort(*notes, {}, &Note::onset_seconds);
    return arrangement;
}

}  // namespace sledsong::bench
