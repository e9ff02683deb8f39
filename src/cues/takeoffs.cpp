#include "cues/takeoffs.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include "cues/selection.hpp"
#include "sledsong/line.hpp"

namespace sledsong::cues {
namespace {

/// The part of a gap that he best spends in the air.
constexpr double flight_share = 0.68;

/// After a longer one at his usual pace, he would come down too steeply to ride on.
int longest_flight_frames(const Settings& settings) {
    return settings.speed == Speed::slow ? 24 : static_cast<int>(38 + 5 * settings.big_jumps);
}

struct Offer {
    int landing = 0;
    Takeoff takeoff;
    double merit = 0;
};

std::optional<Offer> best_offer(const CueSheet& sheet, int landing, const Chords& chords, const Settings& settings) {
    constexpr int least_gap = 17;
    constexpr int least_runway = 6;
    constexpr int least_flight = 9;
    constexpr double timing_cost = 2.5;
    const int from = sheet.landings[landing].frame;
    const int to = sheet.landings[landing + 1].frame;
    if (to - from < least_gap) return std::nullopt;

    std::optional<Offer> best;
    const int earliest =
        std::max(from + std::max(least_runway, std::min(to - from, 50) * 3 / 10), to - longest_flight_frames(settings));
    for (int i = first_chord_from(chords, earliest); chords[i].frame <= to - least_flight; ++i) {
        const double share = static_cast<double>(to - chords[i].frame) / (to - from);
        const double merit = chords[i].weight - timing_cost * std::abs(share - flight_share);
        if (!best || merit > best->merit)
            best = Offer{landing, {chords[i].frame, chords[i].pitch, chords[i].seconds}, merit};
    }
    return best;
}

/// On the weightiest chord that leaves him time both to curve upwards and to fly high.
std::optional<Takeoff> takeoff_into_arc(int from, int to, const Chords& chords) {
    constexpr int longest_arc_frames = 65;  // A longer one leaves from a flick, which marks no note.
    if (to - from > longest_arc_frames) return std::nullopt;
    const int earliest = from + 3 + (to - from) / 6;
    const int latest = std::min(earliest + 9, to - 40);
    std::optional<int> best;
    for (int i = first_chord_from(chords, earliest); chords[i].frame <= latest; ++i) {
        if (!best || chords[i].weight > chords[*best].weight) best = i;
    }
    return best ? std::optional(Takeoff{chords[*best].frame, chords[*best].pitch, chords[*best].seconds})
                : std::nullopt;
}

/// For each landing, whether it is to become a take-off.
std::vector<bool> find_room(const CueSheet& sheet) {
    constexpr int least_gap = 14;
    const std::vector<Landing>& notes = sheet.landings;
    std::vector<bool> leaves(notes.size());
    for (std::size_t i = 1; i + 1 < notes.size(); ++i) {
        leaves[i] = std::min(notes[i].frame - notes[i - 1].frame, notes[i + 1].frame - notes[i].frame) >= least_gap;
    }
    for (const SetPiece& piece : sheet.set_pieces) {
        leaves[piece.first] = leaves[piece.last] = false;
        for (const int landing : piece.via) leaves[landing] = false;
    }
    return leaves;
}

Landing soft_landing(int frame, Landing next_note) {
    next_note.frame = frame;
    next_note.on_note = false;
    next_note.strength = 0;
    return next_note;
}

/// After landings have been put in among the old ones.
void renumber(CueSheet& sheet, const std::vector<int>& new_index) {
    for (Landing& landing : sheet.landings) {
        if (landing.echo_of) landing.echo_of = new_index[*landing.echo_of];
    }
    for (SetPiece& each : sheet.set_pieces) {
        each.first = new_index[each.first];
        each.last = new_index[each.last];
        for (int& landing : each.via) landing = new_index[landing];
    }
}

}  // namespace

void add_takeoffs(CueSheet& sheet, const Chords& chords, const Settings& settings) {
    std::vector<Offer> offers;
    for (int landing = 0; landing + 1 < count_of(sheet.landings); ++landing) {
        if (const auto offer = best_offer(sheet, landing, chords, settings)) offers.push_back(*offer);
    }
    std::ranges::stable_sort(offers, std::greater{}, &Offer::merit);
    const double share = 0.25 + 0.45 * settings.excitement;
    offers.resize(static_cast<std::size_t>(std::ceil(share * count_of(offers))));
    for (const Offer& offer : offers) sheet.landings[offer.landing].takeoff = offer.takeoff;
    for (SetPiece& piece : sheet.set_pieces) {
        if (piece.kind != CueKind::arc) continue;
        piece.takeoff = takeoff_into_arc(sheet.landings[piece.first].frame, sheet.landings[piece.last].frame, chords);
    }
}

void place_takeoffs(CueSheet& sheet, const std::vector<Takeoff>& takeoffs, const Settings& settings) {
    constexpr int least_runway = 5;
    constexpr int least_flight = 7;
    std::vector<Landing> landings;
    std::vector<int> new_index;
    auto takeoff = takeoffs.begin();
    auto piece = sheet.set_pieces.begin();
    for (int i = 0; i < count_of(sheet.landings); ++i) {
        new_index.push_back(count_of(landings));
        landings.push_back(sheet.landings[i]);
        if (piece != sheet.set_pieces.end() && piece->last <= i) ++piece;
        const bool in_piece = piece != sheet.set_pieces.end() && piece->first <= i;
        const int next_frame = i + 1 < count_of(sheet.landings) ? sheet.landings[i + 1].frame : 0;
        for (; takeoff != takeoffs.end() && (takeoff->frame < next_frame || next_frame == 0); ++takeoff) {
            // Two take-offs running have a soft landing between them.
            const std::optional<Takeoff> before = landings.back().takeoff;
            const int since = takeoff->frame - (before ? before->frame + least_flight : landings.back().frame);
            if (in_piece && piece->kind == CueKind::arc && !piece->takeoff) {
                piece->takeoff = *takeoff;
            } else if (in_piece || since < least_runway || next_frame - takeoff->frame < least_flight) {
                sheet.refused.push_back({.kind = CueKind::takeoff, .frame = takeoff->frame});
            } else {
                if (before) {
                    const int flight = static_cast<int>(0.6 * (takeoff->frame - before->frame));
                    const int frame = before->frame + std::clamp(flight, least_flight, longest_flight_frames(settings));
                    landings.push_back(soft_landing(frame, {.energy = landings.back().energy}));
                }
                landings.back().takeoff = *takeoff;
            }
        }
    }
    sheet.landings = std::move(landings);
    renumber(sheet, new_index);
}

void turn_landings_into_takeoffs(CueSheet& sheet, const Settings& settings) {
    const std::vector<bool> leaves = find_room(sheet);
    const int longest_flight = longest_flight_frames(settings);
    std::vector<Landing> landings;
    std::vector<std::optional<int>> touchdown_for;  // The one that each note ends with, or leaves from.
    for (std::size_t i = 0; i < sheet.landings.size(); ++i) {
        Landing note = sheet.landings[i];
        if (note.echo_of)
            note.echo_of = leaves[*note.echo_of] == leaves[i] ? touchdown_for[*note.echo_of] : std::nullopt;
        const bool in_air = i > 0 && leaves[i - 1];
        const int left_on = in_air ? sheet.landings[i - 1].frame : note.frame;
        const int gap = note.frame - left_on;
        const int flight = std::min(longest_flight, static_cast<int>(flight_share * gap));
        if (in_air && leaves[i]) {
            landings.push_back(soft_landing(left_on + flight, note));
        } else if (gap > longest_flight) {
            const int frame = std::min(left_on + flight, note.frame - least_gap_frames(settings));
            landings.push_back(soft_landing(
                frame, {.pitch = note.pitch, .energy = note.energy, .melody_semitones = note.melody_semitones}));
        }
        if (leaves[i]) {
            landings.back().takeoff = Takeoff{note.frame, note.pitch, note.note_seconds};
        } else {
            landings.push_back(note);
        }
        touchdown_for.push_back(leaves[i] && !in_air ? std::nullopt : std::optional(count_of(landings) - 1));
    }
    for (SetPiece& piece : sheet.set_pieces) {
        piece.first = *touchdown_for[piece.first];
        piece.last = *touchdown_for[piece.last];
        for (int& landing : piece.via) landing = *touchdown_for[landing];
    }
    sheet.landings = std::move(landings);
}

}  // namespace sledsong::cues
