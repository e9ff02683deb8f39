#include "pipeline/ordered_song.hpp"

#include <algorithm>
#include <cmath>

namespace sledsong::pipeline {
namespace {

/// False if one of them has no place in that order.
template <class Timed>
bool sort_by_time(std::vector<Timed>& items, double Timed::* seconds) {
    if (!std::ranges::all_of(items, [](double time) { return std::isfinite(time); }, seconds)) return false;
    if (!std::ranges::is_sorted(items, {}, seconds)) std::ranges::stable_sort(items, {}, seconds);
    return true;
}

}  // namespace

Result<Song> ordered_song(Song song) {
    if (!sort_by_time(song.notes, &Note::onset_seconds) || !sort_by_time(song.controls, &Control::seconds) ||
        !sort_by_time(song.beats, &Beat::seconds)) {
        return Error{"the song has a time that is not a finite number"};
    }
    return song;
}

}  // namespace sledsong::pipeline
