#include "listen/listening.hpp"

#include "listen/arc.hpp"
#include "listen/lead.hpp"
#include "listen/phrases.hpp"
#include "listen/sections.hpp"
#include "listen/weights.hpp"

namespace sledsong::listen {

Listening listen_to(std::span<const Note> notes, const Song& song) {
    const Onsets onsets = find_onsets(notes);
    Listening heard{.chords = lead_chords(onsets, find_tune(onsets, song))};
    weigh(heard.chords, onsets, find_metre(onsets, song.beats));
    heard.arc = find_arc(notes, heard.chords, song.is_heard);

    const LeadLine line = lead_line_of(heard.chords, onsets);
    const Row row = row_of_notes(line, song.is_heard);
    const std::vector<Piece> phrases = find_phrases(row);
    heard.sections = find_sections(phrases, row, line, onsets);
    for (int i = 0, section = 0; i < count_of(phrases); ++i) {
        if (section + 1 < count_of(heard.sections) && heard.sections[section + 1].first_phrase == i) ++section;
        heard.phrases.push_back({line[phrases[i].first].chord, section, phrases[i].echo_of});
    }
    return heard;
}

}  // namespace sledsong::listen
