#include "stage/voices.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <functional>
#include <map>
#include <optional>

#include "listen/parts.hpp"
#include "music/instruments.hpp"
#include "settings/voices.hpp"
#include "text/text.hpp"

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

/// The lead comes first and the bass next, each with a rider to itself. None if too few of the parts play much.
Voices by_heard_part(const Notes& notes, int count) {
    Voices voices;
    for (const int channel : {heard_lead_channel, heard_bass_channel, heard_harmony_channel}) {
        Notes own;
        std::ranges::copy_if(notes, std::back_inserter(own), [&](const Note& note) { return note.channel == channel; });
        if (std::ssize(voices) < count && 5 * activity_of(own) > activity_of(notes)) voices.push_back(std::move(own));
    }
    if (std::ssize(voices) < count) return {};
    if (count > 1 && voices[count - 2].front().channel == heard_bass_channel)
        std::swap(voices[count - 2], voices.back());
    return voices;
}

Voices split_into_voices(const Notes& notes, int count, bool is_heard) {
    Notes drums;
    Notes pitched;
    for (const Note& note : notes) (note.drum ? drums : pitched).push_back(note);
    const bool has_drummer = !pitched.empty() && 3 * activity_of(drums) > activity_of(notes);

    const int seats = has_drummer ? count - 1 : count;
    Voices voices = is_heard ? by_heard_part(pitched, seats) : Voices{};
    if (voices.empty()) voices = by_part_or_pitch(pitched.empty() ? drums : pitched, seats);
    if (has_drummer) voices.push_back(std::move(drums));
    // With fewer pitches than riders, some play in unison.
    for (std::size_t i = 1; i < voices.size(); ++i) {
        if (voices[i].empty()) voices[i] = voices[i - 1];
    }
    return voices;
}

std::string pitch_name(int pitch) {
    constexpr std::array names{"C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"};
    return fmt::format("{}{}", names[pitch % names.size()], pitch / 12 - 1);
}

/// A song's first part often bears its title.
std::string name_of(const Part& part, const Song& song) {
    if (!part.name.empty() && part.name != song.title) return part.name;
    return std::string(part.drums ? "Drums" : music::instrument_name(part.program));
}

/// After the parts that have most of its notes, and their range if it has only some of those.
std::string name_of(const Notes& voice, const Notes& all, const Song& song) {
    std::map<std::uint32_t, std::ptrdiff_t> counts;
    for (const Note& note : voice) ++counts[note.part];
    std::vector<std::pair<std::uint32_t, std::ptrdiff_t>> ranked(counts.begin(), counts.end());
    std::ranges::stable_sort(ranked, std::greater{}, [](const auto& entry) { return entry.second; });
    std::vector<std::string> names;
    for (const auto& [part, count] : ranked) {
        std::string name =
            part < song.parts.size() ? name_of(song.parts[part], song) : fmt::format("Part {}", part + 1);
        if (std::ranges::count(names, name) == 0) names.push_back(std::move(name));
    }
    const std::string others = names.size() == 1   ? ""
                               : names.size() == 2 ? " + " + names[1]
                                                   : fmt::format(" + {} more", names.size() - 1);
    if (std::ranges::count(all, ranked.front().first, &Note::part) == ranked.front().second)
        return names.front() + others;
    const auto [lowest, highest] = std::ranges::minmax(voice, {}, &Note::pitch);
    return fmt::format("{}{}, {}-{}", names.front(), others, pitch_name(lowest.pitch), pitch_name(highest.pitch));
}

/// Those of one name are numbered.
std::vector<Voice> told_apart(std::vector<Voice> voices) {
    std::map<std::string, int> counts;
    std::map<std::string, int> numbers;
    for (const Voice& voice : voices) ++counts[voice.name];
    for (Voice& voice : voices) {
        if (counts[voice.name] > 1) voice.name = fmt::format("{} {}", voice.name, ++numbers[voice.name]);
    }
    return voices;
}

}  // namespace

Result<std::vector<Voice>> voices_for(const Song& song, const Notes& notes, const Settings& settings) {
    std::vector<Voice> voices;
    for (const std::string& parts : settings::voices_in(settings.voices)) {
        Result<Notes> own = listen::notes_to_follow(song, parts, "--voices");
        if (!own) return own.error();
        std::erase_if(*own, [&](const Note& note) {
            return note.onset_seconds < notes.front().onset_seconds || note.onset_seconds > notes.back().onset_seconds;
        });
        if (own->empty())
            return Error{fmt::format("--voices: rider {} has no note in this excerpt", voices.size() + 1)};
        const bool is_tune = text::folded(parts) == "tune";
        voices.push_back({*own, is_tune ? "Tune" : name_of(*own, *own, song)});
    }
    if (!voices.empty()) return told_apart(std::move(voices));
    for (const Notes& own : split_into_voices(notes, settings.riders, song.is_heard))
        voices.push_back({own, name_of(own, notes, song)});
    return told_apart(std::move(voices));
}

}  // namespace sledsong::stage
