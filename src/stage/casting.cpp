#include "stage/casting.hpp"

#include <algorithm>
#include <map>

#include "stage/figures/figure.hpp"
#include "stage/runs.hpp"

namespace sledsong::stage {
namespace {

/// One figure for all the hearings of a passage. It may not fit them all.
struct Cast {
    std::vector<std::optional<Placement>> placements;
    double score = 0;
};

class Casting {
public:
    Casting(const Staging& staging, const Brief& brief)
        : staging_(staging), brief_(brief), hits_(staging.hits_to_ride()), figures_(staging.passages.size()) {
        std::map<int, std::vector<int>> hearings;
        for (int i = 0; i < count_of(staging.passages); ++i) hearings[staging.passages[i].echo_of].push_back(i);
        // The greatest music has first pick.
        std::vector<std::pair<double, const std::vector<int>*>> order;
        for (const auto& [first, passages] : hearings)
            order.emplace_back(first == 0 ? -2 : -daring_of(passages), &passages);
        std::ranges::stable_sort(order, {}, [](const auto& entry) { return entry.first; });
        for (const auto& [rank, passages] : order) cast(*passages);
    }

    const std::vector<std::optional<Placement>>& figures() const { return figures_; }
    const std::vector<Placement>& understudies() const { return understudies_; }

private:
    std::span<const Hit> hits_of(int passage) const {
        const Span span = staging_.passages[passage].span;
        const int last = std::min(first_hit_from(hits_, span.last), count_of(hits_) - 1);
        const int first = std::min(first_hit_from(hits_, span.first), last);
        return std::span(hits_).subspan(first, last - first + 1);
    }

    double intensity_of(int passage) const {
        if (staging_.passages[passage].span.holds(staging_.climax_frame)) return 1;
        double sum = 0;
        for (const Hit& hit : hits_of(passage)) sum += hit.intensity;
        return sum / count_of(hits_of(passage));
    }

    double daring_of(const std::vector<int>& passages) const {
        double peak = 0;
        for (const int passage : passages) peak = std::max(peak, intensity_of(passage));
        return brief_.size_for((intensity_of(passages.front()) + 2 * peak) / 3);
    }

    std::optional<Offer> offer_of(CueKind kind, int passage, const std::optional<Placement>& model) const {
        const Figure& figure = figure_for(kind);
        const Passage& own = staging_.passages[passage];
        const std::span<const Hit> hits = hits_of(passage);
        const auto first = static_cast<int>(hits.data() - hits_.data());
        Offer offer(hits_, brief_.settings, first, first + count_of(hits) - 1,
                    {.kind = kind,
                     .size = model ? model->size : brief_.size_for(intensity_of(passage)),
                     .form = brief_.luck(kind, own.echo_of).next()});
        if (model) offer.imitate(model->marks, own.shift_frames);
        const auto in_the_way = [&](const Placement& other) {
            return other.span().overlaps(own.span) && (!figure.is_ground || figure_for(other.kind).fills_passage);
        };
        if (hits.size() < 2 || !figure.offer(offer) || (brief_.keeps_every_hit && offer.passed_hits() > 0) ||
            std::ranges::any_of(staging_.placements, in_the_way))
            return std::nullopt;
        return offer;
    }

    /// Ground needs no hit under its marks, so it can come back exactly, as far as the passage lasts.
    std::optional<Placement> copy_of(const Placement& model, const Placement& own, int passage) const {
        constexpr int slack_frames = 60;
        const int shift = staging_.passages[passage].shift_frames;
        if (!figure_for(own.kind).is_ground || std::abs(model.marks.back() + shift - own.marks.back()) > slack_frames)
            return std::nullopt;
        Placement copy = model;
        for (int& mark : copy.marks) mark = std::clamp(mark + shift, own.marks.front(), own.marks.back());
        copy.marks.front() = own.marks.front();
        copy.marks.back() = own.marks.back();
        return std::ranges::adjacent_find(copy.marks) == copy.marks.end() ? std::optional(copy) : std::nullopt;
    }

    std::optional<Cast> cast_of(CueKind kind, const std::vector<int>& passages) const {
        constexpr double misfit_score = -1.5;
        const Figure& figure = figure_for(kind);
        const Tuning& tuning = brief_.tuning;
        Cast cast;
        for (const int passage : passages) {
            const std::optional<Placement> model = cast.placements.empty() ? std::nullopt : cast.placements.front();
            const std::optional<Offer> offer = offer_of(kind, passage, model);
            if (!offer && cast.placements.empty()) return std::nullopt;
            std::optional<Placement>& placement = cast.placements.emplace_back();
            double score = misfit_score;
            if (offer) {
                placement =
                    (model ? copy_of(*model, offer->placement(), passage) : std::nullopt).value_or(offer->placement());
                placement->size = brief_.size_for(intensity_of(passage));
                const auto is_alike = [&](int other) {
                    return other >= 0 && other < count_of(figures_) && figures_[other] && figures_[other]->kind == kind;
                };
                score = offer->merit - offer->price(tuning) / 4 -
                        tuning.sinking_weight * figure.sinks * rising_share(hits_of(passage)) -
                        (is_alike(passage - 1) || is_alike(passage + 1) ? 2 * tuning.sameness_weight : 0);
            }
            cast.score += score / count_of(passages);
        }
        // A long song has room for each figure several times.
        const double memory = std::min(1.0, 4.0 * 60 * frames_per_second / hits_.back().frame);
        const double misfit = figure.daring - daring_of(passages);
        cast.score += (figure.loops && brief_.settings.loops == Loops::force ? 0.5 : 0) -
                      tuning.daring_weight * misfit * misfit - tuning.sameness_weight * memory * uses_[row_of(kind)] +
                      tuning.luck_weight * brief_.luck(kind, passages.front()).branch(0).share();
        return cast;
    }

    std::optional<Cast> best_cast(const std::vector<int>& passages, bool only_ground) const {
        std::optional<Cast> best;
        for (const CueKind kind : set_piece_kinds) {
            const Figure& figure = figure_for(kind);
            if (!figure.fills_passage || (only_ground && !figure.is_ground) || !may_choose(kind, brief_.settings))
                continue;
            std::optional<Cast> cast = cast_of(kind, passages);
            if (cast && (!best || cast->score > best->score)) best = std::move(cast);
        }
        // Without boost the few figures that there are would come too often.
        return best && best->score < 0.45 && !may_boost_pads(brief_.settings) ? std::nullopt : best;
    }

    void cast(const std::vector<int>& passages) {
        const std::optional<Cast> best = best_cast(passages, false);
        const std::optional<Cast> plainer = best_cast(passages, true);
        if (best) uses_[row_of(best->placements.front()->kind)] += std::sqrt(count_of(passages));
        for (std::size_t i = 0; i < passages.size(); ++i) {
            if (plainer && plainer->placements[i]) understudies_.push_back(*plainer->placements[i]);
            if (best && best->placements[i]) {
                figures_[passages[i]] = best->placements[i];
            } else if (const std::optional<Cast> own =
                           passages.size() > 1 ? best_cast({passages[i]}, true) : std::nullopt) {
                figures_[passages[i]] = own->placements.front();
            }
        }
    }

    const Staging& staging_;
    const Brief& brief_;
    Hits hits_;
    std::vector<std::optional<Placement>> figures_;  ///< By passage.
    std::vector<Placement> understudies_;
    std::array<double, set_piece_kinds.size()> uses_{};
};

}  // namespace

void place_figures(Staging& staging, const Brief& brief) {
    // The others ride the first rider's figures beside him.
    if (brief.rider > 0) return;
    const Casting casting(staging, brief);
    std::vector<Placement> figures;
    for (const std::optional<Placement>& figure : casting.figures()) {
        if (figure) figures.push_back(*figure);
    }
    staging.understudies = casting.understudies();
    staging.placements.insert(staging.placements.begin(), figures.begin(), figures.end());
}

}  // namespace sledsong::stage
