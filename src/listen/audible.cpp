#include "listen/audible.hpp"

#include <algorithm>

#include "music/performance.hpp"

namespace sledsong::listen {

Faders::Faders(const Song& song) {
    enum Controller { volume = 7, expression = 11, reset_all = 121 };
    struct Setting {
        int volume = 100;
        int expression = 127;
    };
    constexpr Setting usual;
    for (const Part& part : song.parts) ports_.push_back(part.port);
    std::map<int, Setting> settings;
    for (const Control& control : song.controls) {
        if ((control.status & 0xF0U) != music::midi::controller) continue;
        const int channel = 16 * control.port + control.status % 16;
        Setting& setting = settings[channel];
        switch (control.data1) {
        case volume: setting.volume = control.data2; break;
        case expression: setting.expression = control.data2; break;
        case reset_all: setting.expression = usual.expression; break;
        default: continue;
        }
        std::vector<Change>& changes = changes_[channel];
        if (!changes.empty() && changes.back().seconds == control.seconds) changes.pop_back();
        changes.push_back(
            {control.seconds, 1.0 * setting.volume * setting.expression / (usual.volume * usual.expression)});
    }
}

double Faders::level_of(const Note& note) const {
    constexpr int most_changes = 16;  // A swell has begun by then, and a long note must not cost more than a short one.
    const auto changed = changes_.find(16 * (note.part < ports_.size() ? ports_[note.part] : 0) + note.channel);
    if (changed == changes_.end()) return 1;
    const std::vector<Change>& changes = changed->second;
    auto next = std::ranges::upper_bound(changes, note.onset_seconds, {}, &Change::seconds);
    double level = next == changes.begin() ? 1 : std::prev(next)->level;
    const double end_seconds = note.onset_seconds + note.duration_seconds;
    for (int seen = 0; seen < most_changes && next != changes.end() && next->seconds < end_seconds; ++seen, ++next) {
        level = std::max(level, next->level);
    }
    return level;
}

std::vector<Note> audible_notes(const Song& song) {
    const Faders faders(song);
    std::vector<Note> notes;
    std::ranges::copy_if(song.notes, std::back_inserter(notes),
                         [&](const Note& note) { return note.velocity > 1 && faders.level_of(note) > 0; });
    return notes;
}

}  // namespace sledsong::listen
