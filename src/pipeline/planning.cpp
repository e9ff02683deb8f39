#include "pipeline/planning.hpp"

#include <fmt/core.h>

#include <algorithm>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "directions/checking.hpp"
#include "pipeline/certify.hpp"
#include "pipeline/kept_ride.hpp"
#include "pipeline/ordered_song.hpp"
#include "pipeline/pitch_layers.hpp"
#include "pipeline/shown_music.hpp"
#include "pipeline/sung_words.hpp"
#include "pipeline/title.hpp"
#include "plan/explanation.hpp"
#include "scene/showing.hpp"
#include "stage/stage_song.hpp"

namespace sledsong::pipeline {
namespace {

/// glibc keeps small blocks for later, but what comes after the search wants only large ones.
void give_back_freed_memory() {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

std::string description_for(double music_start_seconds, int riders) {
    const std::string start = music_start_seconds >= 0
                                  ? fmt::format("The music starts {:.3f} s into the ride.", music_start_seconds)
                                  : fmt::format("The ride starts {:.3f} s into the music.", -music_start_seconds);
    return fmt::format(
        "{} In linerider.com, open this track, then load the song's audio and set Start Time (seconds) to {:.3f}.{}",
        start, music_start_seconds, riders > 1 ? " The desktop programs show only the first rider." : "");
}

std::vector<std::string> shortfalls_of(const plan::Plan& plan, const Settings& settings) {
    std::vector<std::string> warnings;
    const bool wants_a_stunt = settings.ending == Ending::crash || settings.ending == Ending::fly_off;
    if (wants_a_stunt && std::ranges::any_of(plan.stagings, &stage::Staging::plain_ending))
        warnings.emplace_back("no way through that --ending was found, so he comes to rest; try another --take");
    if (settings.layout == Layout::tall && settings.riders > 1)
        warnings.emplace_back("an ensemble cannot turn in a shaft, so its lanes lie one above the other");
    return warnings;
}

}  // namespace

Result<Beginning> Beginning::of(const Song& song, const Settings& settings, const std::vector<Direction>& directions) {
    if (const auto fault = validate(settings)) return *fault;
    Result<std::vector<Direction>> checked = directions::checked(directions);
    if (!checked) return checked.error();
    Result<Song> ordered = ordered_song(song);
    if (!ordered) return ordered.error();
    return Beginning{*std::move(ordered), *std::move(checked)};
}

Planning::Planning(Beginning given, Edits edits, Host host, Bookmarks bookmarks)
    : given_(std::move(given)), edits_(std::move(edits)), host_(std::move(host)), bookmarks_(bookmarks) {}

Result<std::unique_ptr<Planning>> Planning::begin(const Song& song, const Settings& settings, const Edits& edits,
                                                  const Host& host, Bookmarks bookmarks) {
    Result<Beginning> given = Beginning::of(song, settings, edits.directions);
    if (!given) return given.error();
    if (edits.lyrics) lead_with_words(given->song, *edits.lyrics);
    const Result<stage::Tuning> tuning = stage::tuning_with(edits.tuning);
    if (!tuning) return tuning.error();
    std::unique_ptr<Planning> own(new Planning(*std::move(given), edits, host, bookmarks));
    own->tuning_ = *tuning;
    Result<stage::Material> material = stage::Material::of(own->given_.song, settings);
    if (!material) return material.error();
    own->material_ = *std::move(material);
    Result<std::vector<stage::Staging>> stagings = stage::stage_song(own->material_, *tuning, edits.cues);
    if (!stagings) return stagings.error();
    const std::optional<Retake>& retake = own->edits_.retake;
    own->kept_ = whole_ride_of(retake, stagings->front(), own->material_.settings.riders);
    own->planner_.emplace(*std::move(stagings), own->means_, own->new_director(), retake ? &*retake : nullptr,
                          bookmarks);
    return own;
}

stage::Director Planning::new_director() const {
    return {material_, tuning_, given_.directions, edits_.cues.has_value()};
}

std::optional<Error> Planning::redirect(const std::vector<Direction>& directions) {
    Result<std::vector<Direction>> checked = directions::checked(directions);
    if (!checked) return checked.error();
    given_.directions = *std::move(checked);
    planner_->redirect(new_director());
    return std::nullopt;
}

Choreography Planning::choreography_of(plan::Plan& plan, std::optional<double> until_seconds) const {
    Choreography claimed{.music_start_seconds = music_start_seconds(),
                         .settings = material_.settings,
                         .cues = std::move(plan.cues),
                         .missed = std::move(plan.missed),
                         .edited_cues = edits_.cues,
                         .sections = planner_->stagings().front().sections,
                         .directions = given_.directions,
                         .voices = material_.voice_names};
    if (until_seconds)
        claimed.settings.to_seconds = std::min(*until_seconds, claimed.settings.to_seconds.value_or(*until_seconds));
    claimed.music = shown_music_of(given_.song, material_.heard, claimed);
    if (edits_.lyrics) claimed.music.lyrics = shown_lyrics_of(*edits_.lyrics, claimed);
    claimed.settings = material_.settings;
    // A direction may have moved it, or calmed it away.
    claimed.music.climax_frame = plan.climax_frame > 0 ? std::optional(plan.climax_frame) : std::nullopt;
    return claimed;
}

Track Planning::track_of(plan::Plan& plan) const {
    const Song& song = given_.song;
    return {.label = song.title.empty() ? "Untitled" : song.title,
            .creator = credit_for(song),
            .description = description_for(music_start_seconds(), material_.settings.riders),
            .duration_frames = plan.duration_frames,
            .riders = std::move(plan.riders),
            .lines = std::move(plan.lines)};
}

std::string Planning::preview() const {
    // What he has yet to come to is already in the picture.
    constexpr double ahead_seconds = 10;
    plan::Plan plan = planner_->beginning();
    const double seconds = static_cast<double>(plan.duration_frames) / frames_per_second;
    Choreography shown = choreography_of(plan, seconds - music_start_seconds() + ahead_seconds);
    shown.settings.ending = Ending::rest;
    std::ranges::stable_sort(shown.cues, {}, &Cue::frame);
    Track track = track_of(plan);
    colour_pads(track, shown.cues, plan.first_lines);
    track.choreography = std::move(shown);
    return write_track(track);
}

Result<PlannedTrack> Planning::finish() {
    if (bookmarks_ == Bookmarks::none) give_back_freed_memory();
    plan::Plan plan = kept_ ? *kept_ : planner_->whole();
    const std::optional<stage::Director> director = planner_->director();
    Choreography claimed = choreography_of(plan, std::nullopt);
    if (bookmarks_ == Bookmarks::none) {
        planner_.reset();
        give_back_freed_memory();
    }
    Track track = track_of(plan);
    track.duration_frames = scene::frames_to_show(claimed, plan.duration_frames);
    Trimmings trimmings{.extras = plan.extras, .first_lines = plan.first_lines};
    if (claimed.settings.scenery) trimmings.scenery = scenery::draw_scenery(track, claimed, edits_.outlines);
    Result<Track> certified = certify(std::move(track), std::move(claimed), trimmings);
    if (!certified) return certified.error();
    Result<PlannedTrack> planned = PlannedTrack{.track = *std::move(certified)};
    const Choreography& met = *planned->track.choreography;
    if (director) {
        planned->explanation = plan::explain(plan, met.missed);
        planned->unmet_directions = director->unmet(plan.stagings, &met.cues);
    }
    planned->warnings = shortfalls_of(plan, material_.settings);
    if (const std::string& missing = trimmings.scenery.missing_letters; !missing.empty())
        planned->warnings.push_back(
            fmt::format("the scenery's words lack \"{}\", as no font here has their outlines", missing));
    if (edits_.lyrics && met.music.lyrics.empty())
        planned->warnings.emplace_back("none of the lyrics is sung in this part of the song");
    for (plan::Account& account : plan.accounts) {
        planned->frames_simulated += account.tally.frames;
        planned->guides.push_back(std::move(account.guide));
    }
    return planned;
}

Result<PlannedTrack> plan_unwritten(const Song& song, const Settings& settings, const Edits& edits, const Host& host) {
    const auto begun = Planning::begin(song, settings, edits, host, Planning::Bookmarks::none);
    if (!begun) return begun.error();
    Planning& planning = **begun;
    // Going back over a stretch is no reason to show less done.
    for (double share = 0; !planning.is_over(); share = std::max(share, planning.share_done())) {
        if (host.progress && !host.progress(share)) return Error{"cancelled", Error::Kind::cancelled};
        if (const std::optional<Error> fault = planning.go_on()) return *fault;
    }
    return planning.finish();
}

}  // namespace sledsong::pipeline
