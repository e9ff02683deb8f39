#include "pipeline/music_fit.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "pipeline/alignment.hpp"
#include "pipeline/found_cues.hpp"
#include "pipeline/shown_music.hpp"
#include "text/numbers.hpp"
#include "track/trk/meta.hpp"

namespace sledsong::pipeline {
namespace {

/// Half a frame, as a planned hit is from its note; and what a hand or an ear may add to that.
constexpr std::array fit_windows_seconds{0.014, 0.035};

/// The share of a search's evidence at which a start that was known beforehand is kept.
constexpr double as_strong = 0.6;
/// Odds of about 150 to 1.
constexpr double worth_a_guess = 5;

std::optional<double> number_after(std::string_view words, std::string_view text) {
    const std::size_t at = text.find(words);
    if (at == std::string_view::npos) return std::nullopt;
    text.remove_prefix(at + words.size());
    std::string digits(text.substr(0, text.find_first_not_of("-.0123456789")));
    if (digits.ends_with('.')) digits.pop_back();
    const double seconds = text::number_in(digits);
    return std::isfinite(seconds) ? std::optional(seconds) : std::nullopt;
}

/// The starts that the file gives, the likeliest first. linerider.com keeps our description when it drops all else.
std::vector<double> stated_starts(const Track& track, std::string_view file_name) {
    const std::string& text = track.description;
    const std::optional<double> linked =
        track.song ? 0 - track.song->offset_seconds : number_after(" as the audio, with a Start Time of ", text);
    std::optional<double> planned = number_after("set Start Time (seconds) to ", text);
    if (!planned) planned = number_after(fmt::format("\"{}\":", track::music_start_key), track.kept);
    if (track.choreography) planned = track.choreography->music_start_seconds;
    const std::string_view name = file_name.substr(file_name.find_last_of("/\\") + 1);
    const bool named = !name.empty() && (track.song ? track.song->file_name.ends_with(name)
                                                    : text.starts_with(fmt::format("Load {} as", name)));
    std::vector<double> starts;
    for (const std::optional<double>& start : {named ? linked : std::nullopt, planned, linked}) {
        if (start) starts.push_back(*start);
    }
    // The page saves audio that starts with the ride, and leaves the track as it was.
    if (track.choreography) starts.push_back(0);
    return starts;
}

std::vector<ShownCue> cues_of(const Track& track) {
    if (!track.choreography) return cues_shown_by(track);
    std::vector<ShownCue> cues;
    for (const Cue& cue : track.choreography->cues) {
        if (!is_set_piece(cue.kind)) cues.push_back({cue});
    }
    std::ranges::stable_sort(cues, {}, [](const ShownCue& shown) { return shown.cue.frame; });
    return cues;
}

double seconds_of(const ShownCue& shown) { return static_cast<double>(shown.cue.frame) / frames_per_second; }

/// The moments that may be the musical ones: all the hits, the hard ones, or the take-offs.
std::array<std::vector<double>, 3> readings_of(std::span<const ShownCue> cues) {
    constexpr double hard_px_per_frame = 1.5;
    std::array<std::vector<double>, 3> readings;
    auto& [hits, hard_hits, takeoffs] = readings;
    for (const ShownCue& shown : cues) {
        (is_hit(shown.cue.kind) ? hits : takeoffs).push_back(seconds_of(shown));
        if (shown.speed_px_per_frame >= hard_px_per_frame) hard_hits.push_back(seconds_of(shown));
    }
    return readings;
}

bool is_stronger(const Alignment& a, const Alignment& b) {
    return std::pair(a.convincing, a.evidence) > std::pair(b.convincing, b.evidence);
}

/// The strongest of what `align` makes of each reading, in each window.
Alignment strongest(std::span<const std::vector<double>> readings, const auto& align) {
    std::optional<Alignment> best;
    for (const std::vector<double>& moments : readings) {
        for (const double window_seconds : fit_windows_seconds) {
            const Alignment tried = align(moments, window_seconds);
            if (!best || is_stronger(tried, *best)) best = tried;
        }
    }
    return best.value_or(Alignment{});
}

/// Steady music fits nearly as well a beat later, and a repeat just as well. So a stated start comes first, then the
/// one that has the first hit on the first note, and a search decides only where it does clearly better.
Alignment align(std::span<const ShownCue> cues, std::span<const double> onsets, std::span<const double> starts,
                bool may_search, bool whole_plan) {
    const auto readings = readings_of(cues);
    const auto tried_at = [&](double start_seconds) {
        return strongest(readings, [&](const std::vector<double>& moments, double window_seconds) {
            return try_alignment(moments, onsets, start_seconds, window_seconds);
        });
    };
    Alignment stated = tried_at(starts.empty() ? 0 : starts.front());
    for (const double start_seconds : starts) {
        if (const Alignment tried = tried_at(start_seconds); tried.convincing || tried.evidence >= worth_a_guess)
            stated = std::min(stated, tried, is_stronger);
    }
    if (!may_search || cues.empty()) return stated;

    const Alignment paired = strongest(readings, [&](const std::vector<double>& moments, double window_seconds) {
        return paired_alignment(moments, onsets, moments.empty() ? 0 : moments.front(), window_seconds);
    });
    const Alignment found = strongest(readings, [&](const std::vector<double>& moments, double window_seconds) {
        return best_alignment(moments, onsets, window_seconds);
    });
    const auto holds = [&](const Alignment& known) {
        return found.convincing ? known.evidence >= as_strong * found.evidence : known.convincing;
    };
    // Where the hits are all meant for notes, the first on the first can be trusted over what the file says.
    const bool outdone = whole_plan && paired.convincing && paired.total == stated.total &&
                         paired.count > stated.count &&
                         std::abs(paired.start_seconds - stated.start_seconds) > 2 * fit_windows_seconds.back();
    if (!starts.empty() && holds(stated) && !outdone) return stated;
    if (holds(paired)) return paired;
    if (found.convincing) return found;
    return starts.empty() && paired.evidence >= worth_a_guess ? paired : stated;
}

/// An excerpt's ends are times of the song, so they move with it.
Choreography moved_to(Choreography choreography, double start_seconds) {
    for (std::optional<double>* end : {&choreography.settings.from_seconds, &choreography.settings.to_seconds}) {
        if (*end) **end += choreography.music_start_seconds - start_seconds;
    }
    choreography.music_start_seconds = start_seconds;
    return choreography;
}

}  // namespace

MusicFit fit_music(const Track& track, const Song& song, const FitHints& hints) {
    const std::optional<Choreography>& own = track.choreography;
    const std::vector<ShownCue> cues = cues_of(track);
    std::vector<double> onsets(song.notes.size());
    std::ranges::transform(song.notes, onsets.begin(), &Note::onset_seconds);
    std::vector<double> starts = stated_starts(track, hints.file_name);
    if (hints.offset_seconds) starts = {(own ? own->music_start_seconds : 0) - *hints.offset_seconds};

    const Alignment best = align(cues, onsets, starts, !hints.offset_seconds, own && !own->settings.from_seconds);
    // Half of an orchestra's onsets go unheard, so a recording may fit with fewer hits than its notes would.
    const bool matches = best.convincing || (hints.heard && best.evidence >= 2 * worth_a_guess);
    Choreography fitted =
        own ? moved_to(*own, best.start_seconds)
            : Choreography{.music_start_seconds = best.start_seconds,
                           .settings = {.ending = Ending::rest},
                           .cues = cues_on_notes(cues, song.notes, best.start_seconds, best.window_seconds)};
    if (fitted.music.notes.empty() && !song.notes.empty())
        fitted.music = shown_music_of(song, listen::listen_to(song.notes, song), fitted);
    return {std::move(fitted), best.total, best.count, matches, best.ambiguous};
}

std::string fit_text(const MusicFit& fit) {
    const double start_seconds = fit.choreography.music_start_seconds;
    return fmt::format("The {} starts {:.3f} s into the {}; {} of {} hits are on notes",
                       start_seconds < 0 ? "ride" : "music", std::abs(start_seconds),
                       start_seconds < 0 ? "music" : "ride", fit.hits_on_notes, fit.hit_count);
}

}  // namespace sledsong::pipeline
