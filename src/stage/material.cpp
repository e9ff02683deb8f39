#include "stage/material.hpp"

#include <algorithm>

#include "settings/voices.hpp"
#include "stage/clip.hpp"
#include "stage/voices.hpp"

namespace sledsong::stage {

Result<Material> Material::of(const Song& song, Settings settings) {
    const std::vector<std::string> listed = settings::voices_in(settings.voices);
    if (!listed.empty()) settings.riders = count_of(listed);
    if (const auto fault = settings.length_seconds ? cut_to_length(song, settings) : std::nullopt) return *fault;
    Result<Score> score = Score::of(song, settings);
    if (!score) return score.error();
    Material material{.song = &song, .settings = settings, .score = *std::move(score)};
    material.heard = listen::listen_to(material.score.notes, song);
    if (settings.riders == 1) {
        material.voices = {candidates_in(material.heard, material.heard, material.score)};
        return material;
    }
    const Result<std::vector<Voice>> voices = voices_for(song, material.score.notes, settings);
    if (!voices) return voices.error();
    for (const Voice& voice : *voices) {
        material.voices.push_back(candidates_in(listen::listen_to(voice.notes, song), material.heard, material.score));
        material.voice_names.push_back(voice.name);
    }
    material.voices.push_back(candidates_in(material.heard, material.heard, material.score));
    return material;
}

Result<Candidates> Material::candidates_of(const std::string& parts) const {
    const Result<Score> own =
        Score::of(*song, {.parts = parts, .from_seconds = settings.from_seconds, .to_seconds = settings.to_seconds});
    if (!own) return own.error();
    return candidates_in(listen::listen_to(own->notes, *song), heard, score);
}

}  // namespace sledsong::stage
