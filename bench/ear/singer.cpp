#include "singer.hpp"

#include <algorithm>

#include "math/trig.hpp"

namespace sledsong::bench {
namespace {

/// What the singer does at one mouth's hop.
struct Gesture {
    const Mouth* mouth = nullptr;  ///< Null in a rest.
    double level = 0;
    double pitch = 0;
    double held_seconds = 0;
};

int hop_at(double seconds) { return static_cast<int>(std::lround(seconds * mouths_per_second)); }

/// The place in a syllable after so many hops of a note: it opens as it was spoken, holds its vowel, and closes.
double place_in(const SpokenSyllable& syllable, double hops, double length) {
    const double spoken = syllable.end - syllable.vowel;
    if (length <= 1.3 * spoken) return syllable.vowel + spoken * hops / length;
    const double opening = syllable.peak - syllable.vowel;
    const double closing = syllable.end - syllable.peak;
    const double drift = closing / 4;
    if (hops < opening) return syllable.vowel + hops;
    if (hops > length - closing + drift) return syllable.end - (length - hops);
    return syllable.peak + drift * (hops - opening) / (length - spoken + drift + 1);
}

std::vector<Gesture> gestures_for(std::vector<Note>& notes, bool raps, std::span<const Speech> speeches, int hop_count,
                                  math::Random& random) {
    std::vector<Gesture> gestures(hop_count);
    const double evenness = random.between(0.35, 0.9);
    const double scoop = random.between(0, 2.5);
    const double slur_share = raps ? 0 : random.between(0, 0.25);
    std::size_t speech = pick(random, speeches.size());
    std::size_t next = 0;
    int last_onset = -100;
    for (std::size_t n = 0; n < notes.size(); ++n) {
        for (; next >= speeches[speech].syllables.size(); next = 0) speech = (speech + 1) % speeches.size();
        const std::vector<Mouth>& mouths = speeches[speech].mouths;
        SpokenSyllable syllable = speeches[speech].syllables[next];
        Note& note = notes[n];
        const int onset = hop_at(note.onset_seconds);
        const int length = std::max(hop_at(note.duration_seconds), 10);
        if (n > 0 && note.pitch != notes[n - 1].pitch && onset > 0 && onset < hop_count && gestures[onset - 1].mouth &&
            random.chance(slur_share))
            syllable.first = syllable.vowel = syllable.peak;
        const int lead = std::min(syllable.vowel - syllable.first, (onset - last_onset) * 2 / 5);
        const double level = gain_of(4 * random.wobble());
        const double start = raps ? 3 * random.wobble() : -scoop * random.share() * random.share();
        const double fall = raps || random.chance(0.15) ? random.between(-3, 1) : 0;
        const double mistuning = 0.4 * random.wobble();
        for (int hop = std::max(-lead, -onset); hop < std::min(length, hop_count - onset); ++hop) {
            const double place =
                hop < 0 ? syllable.vowel + static_cast<double>(hop) * (syllable.vowel - syllable.first) / lead
                        : place_in(syllable, hop, length);
            const Mouth& mouth = mouths[static_cast<std::size_t>(place)];
            const double fade = std::min((length - hop) / 5.0, 1.0);
            gestures[onset + hop] = {
                &mouth, level * fade * std::pow(std::min(mouth.level / mouths[syllable.peak].level, 1.2F), evenness),
                note.pitch + mistuning + start * std::exp(-std::max(hop, 0) / 14.0) +
                    fall * std::pow(std::max(hop, 0) / static_cast<double>(length), 3),
                hop / mouths_per_second};
        }
        note.onset_seconds -= std::min(lead / mouths_per_second / 2, 0.03);
        last_onset = onset;
        ++next;
    }
    return gestures;
}

/// Pulses and breath through the mouth's lattice filter.
class Throat {
public:
    explicit Throat(math::Random& random) : random_(random.next()) {}

    void voice(const Gesture& gesture, std::span<float> samples) {
        const double wanted = gesture.mouth ? gesture.pitch : pitch_;
        pitch_ += (level_ < 0.02 ? 1 : agility_) * (wanted - pitch_);
        drift_ += 0.06 * (roughness_ * 4 * random_.wobble() - drift_);
        vibrato_turn_ += math::full_turn * vibrato_hertz_ / mouths_per_second;
        const double vibrato =
            vibrato_ * std::clamp(gesture.held_seconds * 4 - 0.4, 0.0, 1.0) * std::sin(vibrato_turn_);
        const double hertz =
            440 * std::exp2((pitch_ + drift_ + vibrato + 0.2 * roughness_ * random_.wobble() - 69) / 12);
        if (gesture.mouth) mouth_ = *gesture.mouth;
        if (!gesture.mouth && level_ < 1e-4) return;

        double passed = 1;
        for (const double reflection : mouth_.reflections) passed *= 1 - reflection * reflection;
        const double harmonics = std::floor(sample_rate / 2.0 / hertz) + 0.5;
        for (float& sample : samples) {
            turn_ = std::fmod(turn_ + math::full_turn * hertz / sample_rate, math::full_turn);
            const double pulse =
                math::direction(harmonics * turn_).y / (2 * math::direction(turn_ / 2).y + 1e-12) - 0.5;
            const double noise = 2.4 * random_.wobble();
            level_ += 0.01 * (gesture.level - level_);
            const double source =
                std::lerp(noise, pulse * std::sqrt(2 / harmonics) + breath_ * noise, mouth_.voiced_share);
            last_ = filtered(level_ * std::sqrt(passed) * source) + warmth_ * last_;
            sample = static_cast<float>(last_);
        }
    }

private:
    double filtered(double forward) {
        for (std::size_t i = mouth_.reflections.size(); i-- > 0;) {
            forward -= mouth_.reflections[i] * backward_[i];
            backward_[i + 1] = backward_[i] + mouth_.reflections[i] * forward;
        }
        return backward_[0] = forward;
    }

    math::Random random_;
    double agility_ = random_.between(0.06, 0.35);
    double roughness_ = random_.between(0.15, 1.3);
    double vibrato_ = std::max(random_.between(-0.3, 0.8), 0.0);
    double vibrato_hertz_ = random_.between(4.8, 6.8);
    double breath_ = gain_of(random_.between(-28, -8));
    double warmth_ = random_.between(0.7, 0.95);
    Mouth mouth_;
    std::array<double, std::tuple_size_v<decltype(Mouth::reflections)> + 1> backward_{};
    double pitch_ = 60;
    double drift_ = 0;
    double level_ = 0;
    double turn_ = 0;
    double vibrato_turn_ = 0;
    double last_ = 0;
};

/// One take of the gestures, placed from -1 at the left to 1.
void add_take(Stereo& sound, const std::vector<Gesture>& gestures, double gain, double pan, double semitones,
              std::size_t delay_hops, math::Random& random) {
    Throat throat(random);
    for (std::size_t hop = delay_hops; hop < gestures.size(); ++hop) {
        Gesture gesture = gestures[hop - delay_hops];
        gesture.pitch += semitones;
        std::array<float, mouth_hop_samples> samples{};
        throat.voice(gesture, samples);
        for (std::size_t i = 0; i < 2 * samples.size(); ++i)
            sound[2 * hop * mouth_hop_samples + i] +=
                static_cast<float>(gain * (i % 2 == 0 ? 1 - pan : 1 + pan)) * samples[i / 2];
    }
}

}  // namespace

Stereo sung(std::vector<Note>& notes, bool raps, std::span<const Speech> speeches, double seconds,
            math::Random& random) {
    const int hop_count = hop_at(seconds);
    const std::vector<Gesture> gestures = gestures_for(notes, raps, speeches, hop_count, random);
    Stereo sound(2 * gestures.size() * mouth_hop_samples);
    add_take(sound, gestures, 1, random.chance(0.9) ? 0 : random.wobble() / 2, 0, 0, random);
    // A double, or a second voice in harmony.
    for (const double pan : {-0.7, 0.7}) {
        const double semitones = std::array{0, 0, 0, 0, 4, 3, -5, -12}[pick(random, 8)];
        const double gain = random.between(0.2, 0.6);
        const std::size_t delay_hops = pick(random, 5);
        if (random.chance(0.2)) add_take(sound, gestures, gain, pan * random.share(), semitones, delay_hops, random);
    }
    if (random.chance(0.2)) {
        const std::size_t echo =
            2 * static_cast<std::size_t>(random.between(0.1, 0.45) * sample_rate) + pick(random, 2);
        const auto gain = static_cast<float>(random.between(0.05, 0.25));
        for (std::size_t i = echo; i < sound.size(); ++i) sound[i] += gain * sound[i - echo];
    }
    return sound;
}

}  // namespace sledsong::bench
