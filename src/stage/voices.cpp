#include "stage/voices.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <optional>

namespace sledsong::stage {
namespace {

using Notes = std::vector<Note>;
using Voices = std::vector<Notes>;

/// The number of half seconds in which a note starts.
int activity_of(const Notes& notes) {
    int count = 0;
    int last = -1;
    for (const Note& note : notes) {
        const auto slot = static_cast<int>(2 * note.onset_seconds);
        count += slot != last ? 1 : 0;
        last = slot;
    }
    return count;
}

/// Cuts the groups of notes with the same key into `count` voices of about as many notes, from the highest down.
Voices shared_out(const Notes& notes, int count, const std::function<std::uint32_t(const Note&)>& key_of) {
    struct Group {
        std::uint32_t key = 0;
        double notes = 0;
        double pitches = 0;
    };
    std::map<std::uint32_t, Group> by_key;
    for (const Note& note : notes) {
        Group& group = by_key[key_of(note)];
        group = {key_of(note), group.notes + 1, group.pitches + note.pitch};
    }
    std::vector<Group> groups;
    groups.reserve(by_key.size());
    for (const auto& [key, group] : by_key) groups.push_back(group);
    std::ranges::stable_sort(groups, std::greater{}, [](const Group& group) { return group.pitches / group.notes; });

    std::map<std::uint32_t, int> voice_of;
    double before = 0;
    int voice = -1;
    for (std::size_t i = 0; i < groups.size(); ++i) {
        const auto fair = static_cast<int>(count * (before + groups[i].notes / 2) / static_cast<double>(notes.size()));
        const int latest_start = count - static_cast<int>(groups.size() - i);
        voice = std::min({voice + 1, std::max({voice, fair, latest_start}), count - 1});
        voice_of[groups[i].key] = voice;
        before += groups[i].notes;
    }
    Voices voices(count);
    for (const Note& note : notes) voices[voice_of[key_of(note)]].push_back(note);
    return voices;
}

Voices by_part_or_pitch(const Notes& notes, int count) {
    constexpr double least_share = 0.3;
    Voices voices = shared_out(notes, count, &Note::part);
    const double enough = least_share * activity_of(notes);
    if (std::ranges::all_of(voices, [&](const Notes& voice) { return activity_of(voice) > enough; })) return voices;
    return shared_out(notes, count, &Note::pitch);
}

/// The voice, with the loudest note of about each second from every rest of more than a few.
Notes with_rests_filled(const Notes& voice, const Notes& all) {
    constexpr double longest_rest_seconds = 3;
    constexpr double least_step_seconds = 0.8;
    constexpr double choice_seconds = 0.5;
    const auto from = [&](double seconds) { return std::ranges::lower_bound(all, seconds, {}, &Note::onset_seconds); };
    Notes filled;
    const auto fill_until = [&](double until_seconds) {
        const auto end = from(until_seconds - least_step_seconds);
        for (auto first = from(filled.back().onset_seconds + least_step_seconds); first < end;) {
            const auto last = std::min(end, from(first->onset_seconds + choice_seconds));
            filled.push_back(*std::ranges::max_element(first, last, {}, &Note::velocity));
            first = from(filled.back().onset_seconds + least_step_seconds);
        }
    };

    // All start together and end together.
    const auto add = [&](const Note& note) {
        if (note.onset_seconds - filled.back().onset_seconds > longest_rest_seconds) fill_until(note.onset_seconds);
        filled.push_back(note);
    };
    const bool opens = !voice.empty() && voice.front().onset_seconds == all.front().onset_seconds;
    filled.push_back(opens ? voice.front() : all.front());
    for (std::size_t i = opens ? 1 : 0; i < voice.size(); ++i) add(voice[i]);
    if (filled.back().onset_seconds < all.back().onset_seconds) add(all.back());
    return filled;
}

}  // namespace

Voices split_into_voices(const Notes& notes, int count) {
    if (count == 1) return {notes};
    Notes drums;
    Notes pitched;
    for (const Note& note : notes) (note.drum ? drums : pitched).push_back(note);
    const bool has_drummer = !pitched.empty() && 3 * activity_of(drums) > activity_of(notes);

    Voices voices = has_drummer ? by_part_or_pitch(pitched, count - 1) : by_part_or_pitch(notes, count);
    if (has_drummer) voices.push_back(std::move(drums));
    for (Notes& voice : voices) voice = with_rests_filled(voice, notes);
    return voices;
}

}  // namespace sledsong::stage
