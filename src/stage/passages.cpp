#include "stage/passages.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "stage/likeness.hpp"

namespace sledsong::stage {
namespace {

/// Two hearings of the same music may be this far out of step.
constexpr int echo_slack_frames = 50;

class Grouping {
public:
    Grouping(const Staging& staging, const Tuning& tuning)
        : least_likeness_(tuning.least_likeness),
          staging_(staging),
          phrases_(staging.phrases),
          shortest_frames_(static_cast<int>(tuning.shortest_passage_seconds * frames_per_second)) {
        for (int i = 1; i < count_of(phrases_); ++i) {
            if (phrases_[i].echo_of != i && phrases_[i].echo_of != phrases_[i - 1].echo_of + 1)
                taken_up_.insert(phrases_[i].echo_of);
        }
        for (int phrase = 0; phrase < count_of(phrases_);) phrase = add_passage(phrase);
    }

    std::vector<Passage> passages() && { return std::move(passages_); }

private:
    int frame_of(int phrase) const {
        return phrase < count_of(phrases_) ? phrases_[phrase].frame : staging_.hits.back().frame;
    }

    int section_end(int phrase) const {
        const int section = phrases_[phrase].section;
        while (phrase < count_of(phrases_) && phrases_[phrase].section == section) ++phrase;
        return phrase;
    }

    /// The passage that began about `shift` before the phrase, if any did.
    std::optional<Passage> echo_at(int phrase, int shift) const {
        const auto first_of = [](const Passage& passage) { return passage.span.first; };
        const int frame = frame_of(phrase) - shift;
        const auto found = std::ranges::lower_bound(passages_, frame - echo_slack_frames, {}, first_of);
        if (shift <= 0 || found == passages_.end() || found->span.first > frame + echo_slack_frames)
            return std::nullopt;
        return Passage{.echo_of = found->echo_of, .shift_frames = shift + found->shift_frames};
    }

    /// By the notes of the phrase itself, or of those just after it, or else by its place in a section that comes back.
    std::optional<Passage> echo_from(int phrase) const {
        const int end = section_end(phrase);
        for (int i = phrase; i < end && frame_of(i) - frame_of(phrase) < shortest_frames_; ++i) {
            if (const auto echo = echo_at(phrase, frame_of(i) - frame_of(phrases_[i].echo_of))) return echo;
        }
        const Section& section = staging_.sections[phrases_[phrase].section];
        const auto by_section = echo_at(
            phrase, section.frame - std::ranges::find(staging_.sections, section.label, &Section::label)->frame);
        return by_section ? by_section : loose_echo_from(phrase);
    }

    std::optional<Passage> loose_echo_from(int phrase) const {
        constexpr int most_compared = 40;
        std::optional<Passage> best;
        double best_share = least_likeness_;
        for (int i = std::max(0, count_of(passages_) - most_compared); i < count_of(passages_); ++i) {
            const Span earlier = passages_[i].span;
            const Likeness likeness =
                likeness_of(staging_.hits, {frame_of(phrase), frame_of(phrase) + earlier.frames()}, earlier.first);
            const std::optional<Passage> echo =
                likeness.share > best_share ? echo_at(phrase, likeness.shift_frames) : std::nullopt;
            if (!echo) continue;
            best = echo;
            best_share = likeness.share;
        }
        return best;
    }

    int add_passage(int first) {
        Passage passage = echo_from(first).value_or(Passage{.echo_of = count_of(passages_)});
        const bool echoes = passage.echo_of < count_of(passages_);
        const int wanted_end = echoes ? passages_[passage.echo_of].span.last + passage.shift_frames - echo_slack_frames
                                      : frame_of(first) + shortest_frames_;
        const int last = section_end(first);
        int end = first + 1;
        for (; end < last; ++end) {
            const bool long_enough = frame_of(end) - frame_of(first) >= shortest_frames_ / 2;
            const bool leaves_enough = frame_of(last) - frame_of(end) >= shortest_frames_ * 3 / 5;
            if (long_enough && !echoes && ((taken_up_.contains(end) && leaves_enough) || echo_from(end))) break;
            if (frame_of(end) >= wanted_end && leaves_enough) break;
        }
        passage.span = {frame_of(first), frame_of(end)};
        passages_.push_back(passage);
        return end;
    }

    double least_likeness_;
    const Staging& staging_;
    const std::vector<Phrase>& phrases_;
    int shortest_frames_;
    std::set<int> taken_up_;  ///< The phrases from which a later repeat sets out.
    std::vector<Passage> passages_;
};

double mean_of(double Hit::* value, Span span, const Hits& hits) {
    const int first = std::min(first_hit_from(hits, span.first), count_of(hits) - 1);
    const int end = std::max(first_hit_from(hits, span.last), first + 1);
    double sum = 0;
    for (int i = first; i < end; ++i) sum += hits[i].*value;
    return sum / (end - first);
}

/// Makes new music of a hearing that has outgrown the first, or that would only go on with more of the same.
void let_repeats_grow(std::vector<Passage>& passages, const Hits& hits, const Tuning& tuning) {
    const std::vector<Passage> heard = passages;
    std::map<int, std::vector<int>> models_by_music;
    int same_from = 0;
    for (int i = 0; i < count_of(passages); ++i) {
        Passage& passage = passages[i];
        const auto will_do = [&](int model) {
            const double growth =
                mean_of(&Hit::intensity, passage.span, hits) - mean_of(&Hit::intensity, passages[model].span, hits);
            // Twice running is a pair. More is dull.
            const bool drags = passages[i - 1].echo_of == model && model != i - 1 &&
                               passage.span.last - same_from > tuning.longest_sameness_seconds * frames_per_second;
            return !drags && std::abs(growth) < tuning.outgrowing_intensity;
        };
        std::vector<int>& models = models_by_music[heard[i].echo_of];
        // In a long run of repeats it goes on to new figures, and not back and forth between two.
        const bool in_run = i > 0 && heard[i - 1].echo_of == heard[i].echo_of;
        const auto model = std::find_if(in_run ? std::ranges::find(models, passages[i - 1].echo_of) : models.begin(),
                                        models.end(), will_do);
        passage.echo_of = model == models.end() ? models.emplace_back(i) : *model;
        passage.shift_frames -= heard[passage.echo_of].shift_frames;
        if (i == 0 || passages[i - 1].echo_of != passage.echo_of) same_from = passage.span.first;
    }
}

}  // namespace

std::vector<Passage> passages_of(const Staging& staging, const Tuning& tuning) {
    std::vector<Passage> passages = Grouping(staging, tuning).passages();
    let_repeats_grow(passages, staging.hits, tuning);
    return passages;
}

void even_out_echoes(Staging& staging, const Tuning& tuning) {
    Hits& hits = staging.hits;
    std::vector<double> energies;
    std::map<int, std::pair<double, int>> sums;
    for (const Passage& passage : staging.passages) {
        auto& [sum, count] = sums[passage.echo_of];
        sum += energies.emplace_back(mean_of(&Hit::energy, passage.span, hits));
        ++count;
    }
    for (std::size_t i = 0; i < energies.size(); ++i) {
        const Passage& passage = staging.passages[i];
        const auto [sum, count] = sums[passage.echo_of];
        for (int hit = first_hit_from(hits, passage.span.first); hit < first_hit_from(hits, passage.span.last); ++hit)
            hits[hit].energy =
                std::clamp(hits[hit].energy + tuning.echo_evening * (sum / count - energies[i]), 0.0, 1.0);
    }
}

}  // namespace sledsong::stage
