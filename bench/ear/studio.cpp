#include "studio.hpp"

#include <algorithm>
#include <cmath>
#include <fstream>
#include <numeric>
#include <sstream>

#include "oscillators.hpp"
#include "singer.hpp"

namespace sledsong::bench {
namespace {

namespace tone = hearing::tone;
namespace event = hearing::event;

constexpr double struck_blur_frames = 0.9;
constexpr double sung_blur_frames = 1.4;
/// Singing goes on through a breath.
constexpr double breath_seconds = 0.25;

double seconds_of(const Stereo& sound) { return static_cast<double>(sound.size()) / 2 / sample_rate; }

/// One note at a time, no quicker than a tongue, and in some singer's octave.
std::vector<Note> singable(const std::vector<Note>& tune, math::Random& random) {
    std::vector<Note> notes;
    double mean_pitch = 0;
    for (const Note& note : tune) {
        if (notes.empty() || note.onset_seconds > notes.back().onset_seconds + 0.11) notes.push_back(note);
        mean_pitch += note.pitch / static_cast<double>(tune.size());
    }
    const long shift = 12 * std::lround((random.between(52, 69) - mean_pitch) / 12);
    for (std::size_t i = 0; i < notes.size(); ++i) {
        long pitch = notes[i].pitch + shift;
        while (pitch < 43) pitch += 12;
        while (pitch > 81) pitch -= 12;
        notes[i].pitch = static_cast<std::uint8_t>(pitch);
        const double gap_seconds = i + 1 < notes.size() ? notes[i + 1].onset_seconds - notes[i].onset_seconds : 1;
        notes[i].duration_seconds =
            gap_seconds < notes[i].duration_seconds + 0.2 ? gap_seconds : std::max(notes[i].duration_seconds, 0.15);
    }
    return notes;
}

/// Phrases on the quarters of the beats, which wander round one pitch.
std::vector<Note> improvised(const std::vector<Beat>& beats, bool raps, math::Random& random) {
    std::vector<Note> line;
    const double density = raps ? random.between(0.6, 0.95) : random.between(0.3, 0.8);
    const double leap = raps ? 3 : 5;
    const double held_seconds = raps ? 0.15 : 0.9;
    const std::array chances{density, raps ? density : 0.4 * density};
    double pitch = 60;
    bool rests = random.chance(0.3);
    for (std::size_t i = 0; i + 1 < beats.size(); ++i) {
        if (beats[i].seconds < 0.1 || beats[i].seconds > lesson_seconds) continue;
        if (random.chance(rests ? 0.35 : 0.12)) rests = !rests;
        const double beat_seconds = beats[i + 1].seconds - beats[i].seconds;
        for (int quarter = 0; quarter < 4 && !rests; ++quarter) {
            if (!random.chance(chances[quarter % 2])) continue;
            pitch += leap * random.wobble() + (60 - pitch) / 4;
            line.push_back({.onset_seconds = beats[i].seconds + beat_seconds * quarter / 4 + 0.025 * random.wobble(),
                            .duration_seconds = random.between(0.15, held_seconds),
                            .pitch = static_cast<std::uint8_t>(pitch)});
        }
    }
    const auto key = static_cast<std::uint8_t>(pick(random, 12));
    for (Note& note : line) note.pitch += key;
    line = singable(line, random);
    for (Note& note : line) note.pitch -= raps && note.pitch > 52 && key % 4 != 0 ? 7 : 0;
    return line;
}

/// Leaves the drums alone, or the tune, or a few of its notes.
void thin(Score& score, math::Random& random) {
    std::erase_if(score.song.notes, [](const Note& note) { return !note.drum; });
    if (!score.song.notes.empty() && random.chance(0.3)) return score.tune.clear();
    const double kept_share = random.chance(0.6) ? 1 : random.between(0.05, 0.6);
    std::erase_if(score.tune, [&](const Note&) { return !random.chance(kept_share); });
    score.song.notes = score.tune;
    score.keeps_beat = score.keeps_beat && kept_share == 1;
}

event::Channel kind_of_drum(int pitch) {
    return pitch == 35 || pitch == 36 ? event::kick : pitch >= 37 && pitch <= 40 ? event::snare : event::cymbal;
}

/// The lowest of what sounds, if it is low.
bool is_bass(const Note& note, const std::vector<Note>& notes) {
    return note.pitch < 55 && std::ranges::none_of(
                                  notes,
                                  [&](const Note& other) {
                                      return !other.drum && other.pitch < note.pitch &&
                                             other.onset_seconds < note.onset_seconds + 0.04 &&
                                             other.onset_seconds + std::clamp(other.duration_seconds, 0.1, 1.5) >
                                                 note.onset_seconds + 0.05;
                                  });
}

void mark_band(Lesson& lesson, const Score& score) {
    for (const auto channel : {tone::note_start, tone::bass_start}) lesson.know(channel);
    for (const auto channel : {event::bass, event::kick, event::snare, event::cymbal}) lesson.know(channel);
    for (const Note& note : score.song.notes) {
        if (note.drum) {
            lesson.mark(kind_of_drum(note.pitch), note.onset_seconds, struck_blur_frames);
            continue;
        }
        lesson.mark(tone::note_start, note, struck_blur_frames);
        if (!is_bass(note, score.song.notes)) continue;
        lesson.mark(tone::bass_start, note, struck_blur_frames);
        lesson.mark(event::bass, note.onset_seconds, struck_blur_frames);
    }
    if (!score.keeps_beat) return;
    for (const auto channel : {event::beat, event::bar}) lesson.know(channel);
    for (const Beat beat : score.song.beats) {
        lesson.mark(event::beat, beat.seconds, 1.2);
        if (beat.starts_bar) lesson.mark(event::bar, beat.seconds, 1.2);
    }
}

void mark_lead(Lesson& lesson, const std::vector<Note>& lead, double blur_frames) {
    lesson.know(tone::lead_start);
    lesson.know(event::lead);
    for (const Note& note : lead) {
        lesson.mark(tone::lead_start, note, blur_frames);
        lesson.mark(event::lead, note.onset_seconds, blur_frames);
    }
}

/// Runs of vowels, roughly: any letter beyond ASCII is taken for one, and a last "e" for silent.
int syllables_in(std::string_view word) {
    word = word.substr(0, word.find_last_not_of("es ") + 1);
    const auto is_vowel = [](char letter) {
        return static_cast<unsigned char>(letter) > 127 ||
               std::string_view("aeiouy").find(letter) != std::string_view::npos;
    };
    int count = 0;
    for (std::size_t i = 0; i < word.size(); ++i)
        count += is_vowel(word[i]) && (i == 0 || !is_vowel(word[i - 1])) ? 1 : 0;
    return count;
}

}  // namespace

Material::Material(const std::filesystem::path& folder)
    : soundfonts(files_in(folder / "soundfonts")), scores(read_scores(folder / "scores")) {
    math::Random random(1);
    for (const auto& path : files_in(folder / "speech")) {
        // Each few seconds are another speaker, with a larger or a smaller throat.
        const Stereo spoken = decoded(path);
        for (double from = 0; from + 8 < seconds_of(spoken); from += 8)
            speech.push_back(analysed(stretch_of(spoken, from, 7, random.between(0.88, 1.14))));
    }
    for (const auto& path : files_in(folder / "instrumentals")) {
        if (Stereo sound = decoded(path); seconds_of(sound) > 2 * lesson_seconds)
            instrumentals.push_back(std::move(sound));
    }
    for (std::filesystem::path path : files_in(folder / "sung")) {
        if (path.extension() != ".lrc") continue;
        std::ostringstream text;
        text << std::ifstream(path).rdbuf();
        sung.push_back({decoded(path.replace_extension(".mp3")), *read_lyrics(text.str())});
    }
}

Studio::Studio(const Material& material)
    : material_(material), bands_(material.soundfonts.begin(), material.soundfonts.end()) {}

void Studio::record(Lesson& lesson, math::Random random) {
    lesson.sung_song = -1;
    lesson.forget_all();
    lesson.know(event::syllable);
    lesson.know(event::singing);
    const double kind = random.share();
    Stereo sound = kind < 0.08   ? record_sung_song(lesson, random)
                   : kind < 0.22 ? record_over_instrumental(lesson, random)
                                 : record_score(lesson, random);
    lesson.show(mastered(std::move(sound), random));
}

Stereo Studio::played(const Song& song, math::Random& random) {
    const auto band_for = [&](bool drums) -> Band& {
        Band& band = bands_[random.chance(drums ? 0.4 : 0.65) ? 0 : pick(random, bands_.size())];
        return drums || band.has_melody() ? band : bands_.front();
    };
    Song pitched = song;
    Song drums = song;
    std::erase_if(pitched.notes, [](const Note& note) { return note.drum; });
    std::erase_if(drums.notes, [](const Note& note) { return !note.drum; });
    const double cents = random.chance(0.5) ? 0 : 45 * random.wobble();
    const bool is_plain = random.chance(pitched.notes.size() < 80 ? 0.35 : 0.08);
    Stereo sound = is_plain ? oscillated(pitched, lesson_seconds, math::Random(random.next()))
                            : band_for(false).played(pitched, cents, lesson_seconds);
    if (!drums.notes.empty()) {
        Band& band = band_for(true);
        Stereo kit = band.played(drums, 500 * random.wobble(), lesson_seconds);
        equalise(kit, 12, random);
        const double decibels = random.between(-8, 4);
        add(sound, kit,
            pitched.notes.empty() || drums.notes.size() < 16 ? 1 : gain_of(decibels) * level_of(sound) / level_of(kit));
    }
    if (random.chance(0.8)) reverberate(sound, random.between(0, 0.8), random);
    return sound;
}

void Studio::add_singer(Stereo& sound, Lesson& lesson, std::vector<Note>& notes, bool raps,
                        math::Random& random) const {
    lesson.know(tone::voice_start);
    if (notes.empty()) return;
    Stereo voice = sung(notes, raps, material_.speech, lesson_seconds, random);
    equalise(voice, 9, random);
    reverberate(voice, random.between(0, 0.6), random);
    add(sound, voice, gain_of(random.between(-6, 6)) * level_of(sound) / level_of(voice));
    for (const Note& note : notes) {
        lesson.mark(tone::voice_start, note, sung_blur_frames);
        lesson.mark(event::syllable, note.onset_seconds, sung_blur_frames);
        lesson.fill(event::singing, note.onset_seconds - 0.1,
                    note.onset_seconds + note.duration_seconds + breath_seconds, sure);
    }
}

Stereo Studio::record_score(Lesson& lesson, math::Random& random) {
    const bool labelled = random.chance(0.4);
    const Score* source = nullptr;
    while (source == nullptr || source->is_labelled != labelled)
        source = &material_.scores[pick(random, material_.scores.size())];
    Score score = arranged(*source, lesson_seconds, random);
    if (random.chance(0.12)) thin(score, random);

    const bool is_song = source->song.parts.size() == 1 || std::ranges::any_of(source->song.parts, &Part::drums);
    const bool has_singer = random.chance(!is_song   ? 0.08
                                          : labelled ? 0.25
                                                     : 0.5) &&
                            (score.song.notes.size() > score.tune.size() + 20 || random.chance(0.3));
    const bool improvises = has_singer && random.chance(0.35);
    const bool raps = improvises && random.chance(0.6);
    std::vector<Note> sung_notes = improvises   ? improvised(score.song.beats, raps, random)
                                   : has_singer ? singable(score.tune, random)
                                                : std::vector<Note>{};
    if (has_singer && !improvises) {
        std::erase_if(score.song.notes, [&](const Note& note) {
            return std::ranges::any_of(score.tune, [&](const Note& other) {
                return other.onset_seconds == note.onset_seconds && other.pitch == note.pitch;
            });
        });
    }
    Stereo sound = played(score.song, random);
    mark_band(lesson, score);
    add_singer(sound, lesson, sung_notes, raps, random);
    // A singer who improvises leaves it open who leads in his rests.
    if (!improvises)
        mark_lead(lesson, has_singer ? sung_notes : score.tune, has_singer ? sung_blur_frames : struck_blur_frames);
    for (const Note& note : sung_notes) lesson.mark(tone::note_start, note, sung_blur_frames);
    return sound;
}

Stereo Studio::any_instrumental(math::Random& random) const {
    const Stereo& whole = material_.instrumentals[pick(random, material_.instrumentals.size())];
    const double from_seconds = random.between(0, seconds_of(whole) - 1.2 * lesson_seconds);
    return stretch_of(whole, from_seconds, lesson_seconds, random.between(0.88, 1.12));
}

Stereo Studio::record_over_instrumental(Lesson& lesson, math::Random& random) const {
    Stereo sound = any_instrumental(random);
    std::vector<Beat> beats;
    for (const double beat_seconds = random.between(0.42, 0.75); beats.size() < 50;)
        beats.push_back({static_cast<double>(beats.size()) * beat_seconds});
    const bool raps = random.chance(0.3);
    std::vector<Note> notes = random.chance(0.6) ? improvised(beats, raps, random) : std::vector<Note>{};
    add_singer(sound, lesson, notes, raps, random);
    return sound;
}

Stereo Studio::record_sung_song(Lesson& lesson, math::Random& random) const {
    lesson.sung_song = static_cast<int>(pick(random, material_.sung.size()));
    const auto& [whole, lyrics] = material_.sung[lesson.sung_song];
    const double speed = std::exp2(random.between(-3, 4) / 12);
    const double from_seconds = random.between(0, seconds_of(whole) - speed * lesson_seconds);
    const auto time_of = [&](double seconds) { return (seconds - from_seconds) / speed; };
    Stereo sound = stretch_of(whole, from_seconds, lesson_seconds, speed);
    if (random.chance(0.6)) {
        const Stereo other = any_instrumental(random);
        add(sound, other, gain_of(random.between(-16, -4)) * level_of(sound) / level_of(other));
    }
    for (const auto& [words, end_seconds] : lyrics) {
        lesson.fill(event::singing, time_of(words.front().seconds) - 0.1, time_of(end_seconds) + breath_seconds, sure);
        for (std::size_t i = 0; i < words.size(); ++i) {
            // Only a word's first syllable has a time.
            const double until_seconds = i + 1 < words.size() ? words[i + 1].seconds : end_seconds;
            if (syllables_in(words[i].text) > 1)
                lesson.fill(event::syllable, time_of(words[i].seconds) + 0.1, time_of(until_seconds) - 0.08, unknown);
            lesson.mark(event::syllable, time_of(words[i].seconds), 1.8);
        }
    }
    return sound;
}

}  // namespace sledsong::bench
