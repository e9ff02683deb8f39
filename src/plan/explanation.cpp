#include "plan/explanation.hpp"

#include <fmt/core.h>
#include <cmath>

#include <algorithm>

#include "stage/figures/figure.hpp"

namespace sledsong::plan {
namespace {

class Explanation {
public:
    Explanation(const Plan& plan, int rider)
        : account_(plan.accounts[rider]), staging_(plan.stagings[rider]), figures_(plan.stagings.back()) {}

    std::string phrases() const {
        std::string text = "Song time  Section  Phrase  Like  Hits  Figure       Set pieces\n";
        const stage::Hits hits = staging_.hits_to_ride();
        for (int i = 0; i < stage::count_of(staging_.phrases); ++i) {
            const stage::Phrase& phrase = staging_.phrases[i];
            const stage::Span span{phrase.frame, i + 1 < stage::count_of(staging_.phrases)
                                                     ? staging_.phrases[i + 1].frame
                                                     : hits.back().frame + 1};
            const auto [figure, pieces] = placed_in(span);
            const bool opens = i == 0 || staging_.phrases[i - 1].section != phrase.section;
            std::string row = fmt::format(
                "{:>9}  {:7}  {:6}  {:>4}  {:4}  {:11}  {}", time_of(phrase.frame),
                opens ? staging_.sections[phrase.section].label : "", i + 1,
                phrase.echo_of == i ? "" : std::to_string(phrase.echo_of + 1),
                stage::first_hit_from(hits, span.last) - stage::first_hit_from(hits, span.first), figure, pieces);
            text += row.erase(row.find_last_not_of(' ') + 1) + '\n';
        }
        return text;
    }

    std::string yields() const {
        const Tally& tally = account_.tally;
        std::string text = fmt::format("\n{:12}{:>10}{:>10}{:>8}\n", "Move", "Tried", "Ridden", "Kept");
        for (std::size_t i = 0; i < move_count; ++i)
            text +=
                fmt::format("{:12}{:10}{:10}{:8}\n", moves[i].name, tally.tried[i], tally.ridden[i], account_.kept[i]);
        text += "\nRejections\n";
        for (std::size_t i = 0; i < rejection_names.size(); ++i) {
            if (tally.rejected[i] > 0) text += fmt::format("{:10}  {}\n", tally.rejected[i], rejection_names[i]);
        }
        text += "\nCosts\n";
        for (std::size_t i = 0; i < cost_count; ++i)
            text += fmt::format("{:10.0f}  {}\n", account_.bill[i], costs[i].name);
        return text + fmt::format("{:10.0f}  in all\n", total_of(account_.bill));
    }

    std::string setbacks() const {
        std::string text = fmt::format("\nDead ends: {}\n", account_.dead_ends);
        for (const Setback& setback : account_.setbacks) {
            text += fmt::format(
                "{:>9}  {} ({})\n", time_of(setback.frame),
                setback.eased ? fmt::format("the {} was made gentler", name_of(*setback.eased)) : "a hit was left out",
                cause_of(setback));
        }
        return text;
    }

    std::string miss(const Cue& cue) const {
        return fmt::format("Missed the {} at {}: {}\n", name_of(cue.kind), time_of(cue.frame), reason_for(cue));
    }

private:
    /// The names of the figure and of the set pieces.
    std::pair<std::string, std::string> placed_in(stage::Span span) const {
        std::string figure;
        std::string pieces;
        for (const stage::Placement& placement : figures_.placements) {
            if (stage::figure_for(placement.kind).fills_passage && placement.span().holds((span.first + span.last) / 2))
                figure = name_of(placement.kind);
        }
        for (const stage::Placement& placement : staging_.placements) {
            if (!stage::figure_for(placement.kind).fills_passage && span.holds(placement.marks.front()) &&
                placement.marks.front() < span.last) {
                pieces += fmt::format("{}{}{}", pieces.empty() ? "" : ", ", name_of(placement.kind),
                                      placement.climax ? " (the climax)" : "");
            }
        }
        return {figure, pieces};
    }

    static std::string_view cause_of(const Setback& setback) {
        return rejection_names[static_cast<std::size_t>(setback.cause)];
    }

    std::string time_of(int frame) const {
        const double seconds =
            std::max(0.0, static_cast<double>(frame) / frames_per_second - staging_.music_start_seconds);
        const auto tenths = std::lround(seconds * 10);
        return fmt::format("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10);
    }

    std::string_view reason_for(const Cue& cue) const {
        const auto is_it = [&](const stage::Refusal& other) {
            return other.cue.kind == cue.kind && other.cue.frame == cue.frame;
        };
        if (const auto refusal = std::ranges::find_if(staging_.refused, is_it); refusal != staging_.refused.end())
            return text_of(refusal->cause).cause;
        if (cue.kind == CueKind::takeoff) return "no line let him go on that frame";
        return text_of(is_set_piece(cue.kind) ? stage::Cause::too_slight : stage::Cause::passed_over).cause;
    }

    const Account& account_;
    const stage::Staging& staging_;
    const stage::Staging& figures_;
};

}  // namespace

std::string explain(const Plan& plan, std::span<const Cue> missed) {
    const std::vector<Account>& accounts = plan.accounts;
    std::string text;
    for (int rider = 0; rider < stage::count_of(accounts); ++rider) {
        const Explanation explanation(plan, rider);
        if (accounts.size() > 1) text += fmt::format("{}Rider {}\n", rider > 0 ? "\n" : "", rider + 1);
        text += explanation.phrases() + explanation.yields() + explanation.setbacks();
        for (const Cue& cue : missed) {
            if (cue.rider == rider) text += explanation.miss(cue);
        }
    }
    return text;
}

}  // namespace sledsong::plan
