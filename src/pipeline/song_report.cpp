#include "pipeline/song_report.hpp"

#include <algorithm>
#include <cmath>

#include "json/writer.hpp"
#include "listen/outline.hpp"

namespace sledsong::pipeline {
namespace {

void write_listening_members(json::JsonWriter& json, const listen::Listening& heard) {
    const std::vector<listen::PhraseOutline> outline = listen::outline_of(heard);
    json.key("tune").list_of_objects(listen::tune_stretches(outline), [&](const listen::TuneStretch& stretch) {
        json.member("from", stretch.from_seconds);
        json.member("to", stretch.to_seconds);
        json.member("part", stretch.part + 1);
    });
    json.key("sections").list_of_objects(heard.sections, [&](const listen::Section& section) {
        json.member("from", outline[section.first_phrase].from_seconds);
        json.member("label", section.label);
    });
    int number = 0;
    json.key("phrases").list_of_objects(heard.phrases, [&](const listen::Phrase& phrase) {
        const listen::PhraseOutline& told = outline[number];
        json.member("phrase", ++number);
        json.member("from", told.from_seconds);
        json.member("section", phrase.section + 1);
        json.member("echoOf", phrase.echo_of ? std::optional(*phrase.echo_of + 1) : std::nullopt);
        json.member("lead", name_of(told.lead));
        json.member("part", told.part + 1);
        json.member("intensity", std::round(100 * told.intensity) / 100);
    });
    json.member("climax", heard.chords[heard.arc.climax_chord].seconds);
}

}  // namespace

std::string song_json(const Song& song, const std::optional<listen::Listening>& heard) {
    const bool silent = song.notes.empty();
    json::JsonWriter json;
    int number = 0;
    json.object([&] {
        json.member("title", song.title);
        json.member("artist", song.artist);
        json.member("notes", song.notes.size());
        json.member("drumNotes", std::ranges::count_if(song.notes, &Note::drum));
        json.member("firstOnset", silent ? std::nullopt : std::optional(song.notes.front().onset_seconds));
        json.member("lastOnset", silent ? std::nullopt : std::optional(song.notes.back().onset_seconds));
        json.key("parts").list_of_objects(song.parts, [&](const Part& part) {
            json.member("part", ++number);
            json.member("name", part.name);
            json.member("track", part.track + 1);
            json.member("port", part.port + 1);
            json.member("channel", part.channel + 1);
            json.member("program", part.program + 1);
            json.member("drums", part.drums);
            json.member("notes", part.note_count);
        });
        json.key("warnings").list(song.warnings);
        if (heard) json.key("listening").object([&] { write_listening_members(json, *heard); });
    });
    return std::move(json).finish();
}

}  // namespace sledsong::pipeline
