#include "listen/listening.hpp"

#include "listen/arc.hpp"
#include "listen/form.hpp"
#include "listen/lead.hpp"
#include "listen/weights.hpp"

namespace sledsong::listen {

Listening listen_to(std::span<const Note> notes, const Song& song) {
    const Onsets onsets = find_onsets(notes);
    Listening heard{.chords = lead_chords(onsets, find_tune(onsets, song))};
    weigh(heard.chords, onsets, find_metre(onsets, song.beats));
    find_form(heard, onsets);
    heard.arc = find_arc(notes, heard.chords);
    return heard;
}

}  // namespace sledsong::listen
