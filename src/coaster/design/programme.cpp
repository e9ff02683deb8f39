#include "coaster/design/programme.hpp"

#include <algorithm>

#include "math/random.hpp"
#include "stage/figures/figure.hpp"

namespace sledsong::coaster {
namespace {

constexpr double longest_turn_seconds = 5;
constexpr double shortest_turn_seconds = 1.5;
constexpr double longest_lift_seconds = 7;
constexpr double shortest_lift_seconds = 3;
/// From the top of a lift, until he is looking down the drop.
constexpr double cresting_seconds = 1.5;

double seconds_of(int frame) { return static_cast<double>(frame) / frames_per_second; }

ElementKind element_for(CueKind kind) {
    switch (kind) {
    case CueKind::loop:
    case CueKind::double_loop: return ElementKind::loop;
    case CueKind::flip:
    case CueKind::ceiling:
    case CueKind::zigzag:
    case CueKind::coil: return ElementKind::corkscrew;
    case CueKind::spiral: return ElementKind::helix;
    case CueKind::turnaround:
    case CueKind::wall:
    case CueKind::switchback: return ElementKind::hairpin;
    case CueKind::pendulum:
    case CueKind::contour: return ElementKind::slalom;
    case CueKind::sprint: return ElementKind::sprint;
    case CueKind::tube: return ElementKind::tunnel;
    case CueKind::climb:
    case CueKind::stairs: return ElementKind::lift;
    case CueKind::plunge:
    case CueKind::fall:
    case CueKind::slam: return ElementKind::drop;
    default: return ElementKind::hill;
    }
}

class Programme {
public:
    Programme(const stage::Staging& staging, const Settings& settings)
        : staging_(staging),
          settings_(settings),
          end_seconds_(std::max(seconds_of(staging.last_note_frame), launch_seconds + shortest_turn_seconds)) {}

    void add_asked(const Ask& ask, int index) {
        const ElementKind kind = element_for(ask.kind);
        const double from = std::max(ask.from_seconds, launch_seconds);
        const bool lasts = kind == ElementKind::lift || kind == ElementKind::tunnel || kind == ElementKind::slalom;
        const double until =
            lasts && ask.to_seconds ? std::clamp(*ask.to_seconds, from + 2, from + 15) : from + seconds_for(kind);
        const int count = ask.kind == CueKind::double_loop || ask.kind == CueKind::coil ? 2 : 1;
        for (int i = 0; i < count; ++i) {
            const double later = i * (until - from);
            if (from > end_seconds_ || !add({from + later, until + later, kind, ask.size, form_at(from), 1, index}, 0))
                return;
        }
    }

    /// A lift through the build, and then a drop, which he is looking down as the frame comes.
    bool add_lift_and_drop(int frame, double size) {
        // On the last chord there would be no music left to fall to.
        const double crest = std::min(seconds_of(frame) - cresting_seconds, end_seconds_ - 4);
        const Stretch drop{crest, crest + seconds_for(ElementKind::drop), ElementKind::drop, size, form_at(crest)};
        for (double lift = longest_lift_seconds * std::min(size, 1.0); lift >= shortest_lift_seconds; lift -= 0.5) {
            if (is_free(crest - lift, drop.until_seconds, 0))
                return add({crest - lift, crest, ElementKind::lift, size, drop.form}, 0) && add(drop, 0);
        }
        return false;
    }

    /// Where a section is far greater than what led up to it, or a figure climbs.
    void add_builds() {
        constexpr int apart_frames = 22 * frames_per_second;
        std::vector<int> frames;
        for (const Section& section : staging_.sections) {
            if (hit_at(section.frame + 2 * frames_per_second).intensity >
                hit_at(section.frame - 7 * frames_per_second).intensity + 0.15)
                frames.push_back(section.frame);
        }
        for (const stage::Placement& placement : staging_.placements) {
            if (placement.kind == CueKind::climb) frames.push_back(placement.marks.back());
        }
        std::vector<int> built{staging_.climax_frame};
        for (const int frame : frames) {
            const bool near =
                std::ranges::any_of(built, [&](int other) { return std::abs(other - frame) < apart_frames; });
            if (!near && !is_calm(frame) && add_lift_and_drop(frame, 0.75)) built.push_back(frame);
        }
    }

    /// The most daring first, and each wherever its music is heard.
    void add_figures() {
        std::vector<stage::Placement> placements = staging_.placements;
        std::ranges::stable_sort(placements, std::greater{},
                                 [](const stage::Placement& each) { return stage::figure_for(each.kind).daring; });
        for (const stage::Placement& placement : placements) {
            const ElementKind kind = element_for(placement.kind);
            if (kind == ElementKind::lift || placement.kind == CueKind::contour) continue;
            const int echo_frame = hit_at(placement.marks.front()).echo_frame;
            for (const stage::Hit& hit : staging_.hits) {
                const double from = seconds_of(hit.frame);
                if (hit.echo_frame != echo_frame || from + 3 > end_seconds_ || !allows(placement.kind, hit.frame))
                    continue;
                add({from, from + seconds_for(kind), kind, 0.7 + 0.5 * placement.size, form_at(from)}, 1);
            }
        }
    }

    /// A turn fills each phrase that is left, the other way from the last.
    std::vector<Stretch> with_turns() && {
        std::ranges::sort(elements_, {}, &Stretch::from_seconds);
        std::vector<Stretch> all;
        double from = launch_seconds;
        const auto turn_until = [&](double until) {
            while (from < until) {
                const auto next =
                    std::ranges::lower_bound(staging_.phrases, (from + shortest_turn_seconds) * frames_per_second, {},
                                             [](const stage::Phrase& phrase) { return 1.0 * phrase.frame; });
                double end = std::min(next == staging_.phrases.end() ? until : seconds_of(next->frame), until);
                if (end > from + longest_turn_seconds + shortest_turn_seconds) end = from + longest_turn_seconds;
                if (end > until - shortest_turn_seconds) end = until;
                all.push_back({from, end, std::nullopt, 1, form_at((from + end) / 2), way_at((from + end) / 2)});
                from = end;
            }
        };
        for (Stretch element : elements_) {
            turn_until(element.from_seconds);
            element.way = way_at(element.from_seconds + 1);
            all.push_back(element);
            from = element.until_seconds;
        }
        turn_until(end_seconds_);
        return all;
    }

private:
    const stage::Hit& hit_at(int frame) const {
        return staging_.hits[std::min(stage::first_hit_from(staging_.hits, frame), stage::count_of(staging_.hits) - 1)];
    }

    std::vector<stage::Phrase>::const_iterator phrase_after(double seconds) const {
        return std::ranges::upper_bound(staging_.phrases, static_cast<int>(seconds * frames_per_second), {},
                                        &stage::Phrase::frame);
    }

    /// The first phrase that is the same music, and how many longest turns into it this time is.
    std::pair<int, int> music_at(double seconds) const {
        const auto next = phrase_after(seconds);
        if (next == staging_.phrases.begin()) return {};
        return {next[-1].echo_of, static_cast<int>((seconds - seconds_of(next[-1].frame)) / longest_turn_seconds)};
    }

    std::uint64_t form_at(double seconds) const {
        const auto [phrase, part] = music_at(seconds + 0.1);
        const int take =
            stage::settings_at(static_cast<int>(seconds * frames_per_second), staging_.changes, settings_).take;
        return math::Random(take).branch(phrase).branch(part).next();
    }

    /// By its place in its section, so that a section that comes back has the same turns.
    double way_at(double seconds) const {
        const std::vector<stage::Phrase>& phrases = staging_.phrases;
        auto first = phrase_after(seconds);
        int turns = music_at(seconds).second;
        if (first != phrases.begin()) --first;
        for (; first != phrases.begin() && first[-1].section == first->section; --first) ++turns;
        return (turns + (phrases.empty() ? 0 : first->echo_of)) % 2 == 0 ? 1 : -1;
    }

    stage::Mood mood_at(int frame) const {
        const auto next = std::ranges::upper_bound(staging_.changes, frame, {}, &stage::Change::frame);
        return next == staging_.changes.begin() ? stage::Mood::usual : next[-1].manner.mood;
    }

    bool is_calm(int frame) const { return mood_at(frame) == stage::Mood::calm; }

    bool allows(CueKind kind, int frame) const {
        return stage::may_choose(kind, stage::settings_at(frame, staging_.changes, settings_)) &&
               stage::suits(stage::figure_for(kind), mood_at(frame));
    }

    bool is_free(double from, double until, double margin) const {
        return from >= launch_seconds && std::ranges::none_of(elements_, [&](const Stretch& other) {
                   return other.from_seconds < until + margin - 1e-6 && from - margin + 1e-6 < other.until_seconds;
               });
    }

    bool add(const Stretch& element, double margin_seconds) {
        const bool free = is_free(element.from_seconds, element.until_seconds, margin_seconds);
        if (free) elements_.push_back(element);
        return free;
    }

    const stage::Staging& staging_;
    const Settings& settings_;
    double end_seconds_;
    std::vector<Stretch> elements_;
};

}  // namespace

std::vector<Stretch> programme_for(const stage::Staging& staging, const Settings& settings, std::span<const Ask> asks) {
    Programme programme(staging, settings);
    for (int i = 0; i < stage::count_of(asks); ++i) programme.add_asked(asks[i], i);
    if (staging.climax_frame > 0) programme.add_lift_and_drop(staging.climax_frame, 1.1 + 0.5 * settings.excitement);
    programme.add_builds();
    programme.add_figures();
    return std::move(programme).with_turns();
}

}  // namespace sledsong::coaster
