#include "stage/staging.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "stage/figures/figure.hpp"

namespace sledsong::stage {
namespace {

/// Whether another figure of the understudy's kind is next to any hearing of the form that it would replace.
bool lies_beside(const std::vector<Placement>& placements, std::uint64_t form, const Placement& understudy) {
    const auto repeats = [&](const Placement& hearing, const Placement& near) {
        return hearing.form == form && near.kind == understudy.kind && near.form != understudy.form;
    };
    const auto either = [&](const Placement& a, const Placement& b) { return repeats(a, b) || repeats(b, a); };
    return std::ranges::adjacent_find(placements, either) != placements.end();
}

}  // namespace

Hit soft_landing(int frame, const Hit& near) {
    return {.frame = frame,
            .on_note = false,
            .pitch = near.pitch,
            .strength = 0,
            .energy = near.energy,
            .intensity = near.intensity,
            .echo_frame = frame,
            .lift = near.lift};
}

const Settings& settings_at(int frame, const std::vector<Change>& changes, const Settings& usual) {
    const auto next = std::ranges::upper_bound(changes, frame, {}, &Change::frame);
    return next == changes.begin() ? usual : std::prev(next)->settings;
}

int first_hit_from(const Hits& hits, int frame) {
    return static_cast<int>(std::ranges::lower_bound(hits, frame, {}, &Hit::frame) - hits.begin());
}

Hits Staging::hits_to_ride() const {
    std::vector<bool> passed(hits.size());
    for (const Placement& placement : placements) {
        for (const Span rest : placement.rests)
            std::fill(passed.begin() + first_hit_from(hits, rest.first + 1),
                      passed.begin() + first_hit_from(hits, rest.last), true);
    }
    Hits ridden;
    double passed_semitones = 0;
    for (std::size_t i = 0; i < hits.size(); ++i) {
        passed_semitones += hits[i].step_semitones;
        if (passed[i] && !hits[i].carries_on) continue;
        ridden.emplace_back(hits[i]).step_semitones = std::exchange(passed_semitones, 0);
    }
    return ridden;
}

void Staging::erase_hits(const std::function<bool(const Hit&)>& goes) {
    Hits kept;
    double semitones = 0;
    for (const Hit& hit : hits) {
        semitones += hit.step_semitones;
        if (!goes(hit)) kept.emplace_back(hit).step_semitones = std::exchange(semitones, 0);
    }
    hits = std::move(kept);
}

void Staging::erase_passed_hits(Span span) {
    const Hits ridden = hits_to_ride();
    erase_hits([&](const Hit& hit) {
        return span.holds(hit.frame) && !std::ranges::binary_search(ridden, hit.frame, {}, &Hit::frame);
    });
}

void Staging::sort_placements() {
    std::ranges::stable_sort(placements, {}, [](const Placement& placement) {
        return std::pair(!figure_for(placement.kind).fills_passage, placement.marks.front());
    });
}

std::vector<Placement> Staging::ease(const std::vector<int>& places, int most_easings) {
    std::vector<Placement> gone;
    std::set<std::pair<int, int>> given_up;
    std::set<std::pair<std::uint64_t, std::uint64_t>> replacements;  // Of one form by another.
    for (const int place : places) {
        Placement& placement = placements[place];
        // What was asked for gets one more try.
        if (placement.easings++ < most_easings + (placement.asked ? 1 : 0)) continue;
        gone.push_back(placement);
        given_up.emplace(placement.marks.front(), placement.partner_frame);
        given_up.emplace(placement.partner_frame, placement.marks.front());
        const auto stands_in = [&](const Placement& other) { return other.marks.front() == placement.marks.front(); };
        const auto is_fresh = [&](const Placement& other) {
            return stands_in(other) && !lies_beside(placements, placement.form, other);
        };
        const auto is_as_echo = [&](const Placement& other) {
            return stands_in(other) && replacements.contains({placement.form, other.form});
        };
        auto understudy = std::ranges::find_if(understudies, is_as_echo);
        if (understudy == understudies.end()) understudy = std::ranges::find_if(understudies, is_fresh);
        if (understudy == understudies.end()) understudy = std::ranges::find_if(understudies, stands_in);
        const bool replaced =
            figure_for(placement.kind).fills_passage && !placement.asked && understudy != understudies.end();
        if (replaced) replacements.emplace(placement.form, understudy->form);
        placement = replaced ? *understudy : Placement{};
        if (replaced) understudies.erase(understudy);
    }
    const auto is_partner = [&](const Placement& placement) {
        return placement.partner_frame >= 0 && given_up.contains({placement.marks.front(), placement.partner_frame});
    };
    std::ranges::copy_if(placements, std::back_inserter(gone), is_partner);
    std::erase_if(placements,
                  [&](const Placement& placement) { return placement.marks.empty() || is_partner(placement); });
    // A take-off may have been into a flight over hits that are now to be made.
    const Hits ridden = hits_to_ride();
    for (std::size_t i = 0; i + 1 < ridden.size(); ++i) {
        if (ridden[i].takeoff && ridden[i].takeoff->frame + 7 > ridden[i + 1].frame)
            hits[first_hit_from(hits, ridden[i].frame)].takeoff.reset();
    }
    return gone;
}

void Staging::keep_turns_before(int frame) {
    for (Placement& placement : placements) {
        if (std::min(placement.marks.front(), placement.partner_frame) < frame) placement.partner_frame = -1;
    }
}

void Staging::fix_up_to(int frame) {
    erase_passed_hits({0, frame});
    keep_turns_before(frame);
    for (Placement& understudy : understudies) understudy.optional |= understudy.marks.front() < frame;
}

int turns_from(int frame, const Staging& staging) {
    int count = 0;
    for (const Placement& placement : staging.placements) {
        const Figure& figure = figure_for(placement.kind);
        if (!figure.turns_back) continue;
        for (std::size_t wall = figure.fills_passage ? 2 : 1; wall + 1 < placement.marks.size(); wall += 3)
            count += placement.marks[wall] >= frame ? 1 : 0;
    }
    return count;
}

}  // namespace sledsong::stage
