#include "stage/casting.hpp"

#include <algorithm>
#include <functional>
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

/// How much two figures in a row would look like more of the same, from 0 to 1.
double sameness_of(const Placement& one, const Placement& other) {
    const auto climbs = [](const Placement& placement) {
        return figure_for(placement.kind).climbs || placement.upwards;
    };
    if (one.kind == other.kind) return 1;
    if (climbs(one) && climbs(other)) return 0.5;
    return figure_for(one.kind).loops && figure_for(other.kind).loops ? 0.25 : 0;
}

class Casting {
public:
    Casting(const Staging& staging, std::span<const Passage> all, const Brief& brief)
        : staging_(staging), passages_(all), brief_(brief), hits_(staging.hits_to_ride()), figures_(all.size()) {
        std::map<int, std::vector<int>> hearings;
        for (int i = 0; i < count_of(all); ++i) hearings[all[i].echo_of].push_back(i);
        // The greatest music has first pick.
        std::vector<std::pair<double, const std::vector<int>*>> order;
        order.reserve(hearings.size());
        for (const auto& [first, passages] : hearings)
            order.emplace_back(first == 0 ? -2 : -daring_of(passages), &passages);
        std::ranges::stable_sort(order, {}, [](const auto& entry) { return entry.first; });
        for (const auto& [rank, passages] : order) cast(*passages);
    }

    const std::vector<std::optional<Placement>>& figures() const { return figures_; }
    const std::vector<Placement>& understudies() const { return understudies_; }

private:
    std::span<const Hit> hits_of(int passage) const {
        const Span span = passages_[passage].span;
        const int last = std::min(first_hit_from(hits_, span.last), count_of(hits_) - 1);
        const int first = std::min(first_hit_from(hits_, span.first), last);
        return std::span(hits_).subspan(first, last - first + 1);
    }

    double intensity_of(int passage) const {
        if (passages_[passage].span.holds(staging_.climax_frame)) return 1;
        double sum = 0;
        for (const Hit& hit : hits_of(passage)) sum += (2 * hit.intensity + hit.energy) / 3;
        return sum / count_of(hits_of(passage));
    }

    double daring_of(const std::vector<int>& passages) const {
        double peak = 0;
        for (const int passage : passages) peak = std::max(peak, intensity_of(passage));
        return brief_.size_for((intensity_of(passages.front()) + 2 * peak) / 3);
    }

    std::optional<Offer> offer_of(CueKind kind, int passage, const std::optional<Placement>& model) const {
        const Figure& figure = figure_for(kind);
        const Passage& own = passages_[passage];
        const std::span<const Hit> hits = hits_of(passage);
        const auto first = static_cast<int>(hits.data() - hits_.data());
        // At the end it would look as if he had run out of room.
        if (figure.turns_back && &hits.back() == &hits_.back()) return std::nullopt;
        Offer offer(hits_, brief_.settings, first, first + count_of(hits) - 1,
                    {.kind = kind,
                     .size = model ? model->size : brief_.size_for(intensity_of(passage)),
                     .form = brief_.luck(kind, own.echo_of).next()});
        if (model) offer.imitate(model->marks, own.shift_frames);
        if (hits.size() < 2 || !figure.offer(offer) || (brief_.manner.keeps_notes && offer.passed_hits() > 0))
            return std::nullopt;
        const auto is_in_the_way = [&](const Placement& other) {
            return other.span().overlaps(offer.placement().span());
        };
        return figure.is_ground || std::ranges::none_of(staging_.placements, is_in_the_way) ? std::optional(offer)
                                                                                            : std::nullopt;
    }

    /// Ground needs no hit under its marks, so it can come back exactly, as far as the passage lasts.
    std::optional<Placement> copy_of(const Placement& model, const Placement& own, int passage) const {
        constexpr int slack_frames = 60;
        const int shift = passages_[passage].shift_frames;
        if (!figure_for(own.kind).is_ground || std::abs(model.marks.back() + shift - own.marks.back()) > slack_frames)
            return std::nullopt;
        Placement copy = model;
        for (int& mark : copy.marks) mark = std::clamp(mark + shift, own.marks.front(), own.marks.back());
        copy.marks.front() = own.marks.front();
        copy.marks.back() = own.marks.back();
        return std::ranges::adjacent_find(copy.marks) == copy.marks.end() ? std::optional(copy) : std::nullopt;
    }

    std::optional<Cast> cast_of(CueKind kind, const std::vector<int>& passages) const {
        constexpr double misfit_score = -4;
        const Figure& figure = figure_for(kind);
        const Tuning& tuning = brief_.tuning;
        Cast cast;
        double sameness = 0;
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
                for (const int other : {passage - 1, passage + 1}) {
                    if (other >= 0 && other < count_of(figures_) && figures_[other])
                        sameness = std::max(sameness, sameness_of(*placement, *figures_[other]));
                }
                score = offer->merit - offer->price(brief_) / 4 -
                        tuning.sinking_weight * figure.sinks * rising_share(hits_of(passage)) *
                            rising_prominence(hits_of(passage));
            }
            cast.score += score / count_of(passages);
        }
        // A long song has room for each figure several times.
        const double memory = std::min(1.0, 4.0 * 60 * frames_per_second / hits_.back().frame);
        const double misfit = figure.daring - daring_of(passages);
        cast.score += (figure.loops && brief_.settings.loops == Loops::force ? 0.5 : 0) -
                      tuning.daring_weight * misfit * misfit -
                      tuning.sameness_weight * (4 * sameness + memory * uses_[row_of(kind)]) +
                      tuning.luck_weight * brief_.luck(kind, passages.front()).branch(0).share();
        return cast;
    }

    /// The best first.
    std::vector<Cast> casts_for(const std::vector<int>& passages) const {
        // Without boost the few figures that there are would come too often.
        constexpr double least_choice_score = 0.45;
        // Nor should a shaft be all coils.
        constexpr double least_coiling_daring = 0.6;
        const bool choosy = !may_boost_pads(brief_.settings) || keeps_to_a_shaft(brief_.settings);
        std::vector<Cast> casts;
        if (keeps_to_a_shaft(brief_.settings) && daring_of(passages) < least_coiling_daring) return casts;
        for (const CueKind kind : set_piece_kinds) {
            if (!figure_for(kind).fills_passage || !may_choose(kind, brief_.settings)) continue;
            if (!suits(figure_for(kind), brief_.manner.mood)) continue;
            if (brief_.is_conductor() && !figure_for(kind).is_ground) continue;
            std::optional<Cast> cast = cast_of(kind, passages);
            if (cast && (!choosy || cast->score > least_choice_score)) casts.push_back(*std::move(cast));
        }
        std::ranges::stable_sort(casts, std::greater{}, &Cast::score);
        return casts;
    }

    void cast(const std::vector<int>& passages) {
        const std::vector<Cast> casts = casts_for(passages);
        if (!casts.empty()) uses_[row_of(casts.front().placements.front()->kind)] += std::sqrt(count_of(passages));
        for (std::size_t i = 0; i < passages.size(); ++i) {
            std::optional<Placement>& figure = figures_[passages[i]];
            for (const Cast& cast : casts) {
                const std::optional<Placement>& placement = cast.placements[i];
                if (placement && !figure) {
                    figure = placement;
                } else if (placement && figure_for(placement->kind).is_ground) {
                    understudies_.push_back(*placement);
                }
            }
        }
    }

    const Staging& staging_;
    std::span<const Passage> passages_;
    const Brief& brief_;
    Hits hits_;
    std::vector<std::optional<Placement>> figures_;  ///< By passage.
    std::vector<Placement> understudies_;
    std::array<double, set_piece_kinds.size()> uses_{};
};

}  // namespace

void place_figures(Staging& staging, std::span<const Passage> passages, const Brief& brief) {
    if (brief.settings.riders > 1 && !brief.is_conductor()) return;
    const Casting casting(staging, passages, brief);
    // Between a shaft's coils there must be time to swing from wall to wall.
    constexpr int swinging_frames = 14 * frames_per_second;
    int free_frame = 0;
    for (const std::optional<Placement>& figure : casting.figures()) {
        if (!figure || figure->marks.front() < free_frame) continue;
        staging.placements.push_back(*figure);
        if (keeps_to_a_shaft(brief.settings)) free_frame = figure->marks.back() + swinging_frames;
    }
    std::ranges::copy(casting.understudies(), std::back_inserter(staging.understudies));
    staging.sort_placements();
}

void restore_figures(Staging& staging, std::span<const Placement> figures) {
    const auto is_free = [&](const Placement& figure) {
        return std::ranges::none_of(staging.placements, [&](const Placement& other) {
            return other.span().overlaps(figure.span()) &&
                   (!figure_for(figure.kind).is_ground || figure_for(other.kind).fills_passage);
        });
    };
    std::vector<Placement> restored;
    for (const Passage& passage : staging.passages) {
        const auto fits = [&](const Placement& figure) {
            return passage.span.surrounds((figure.marks.front() + figure.marks.back()) / 2) && is_free(figure);
        };
        if (const auto own = std::ranges::find_if(figures, fits); own != figures.end()) {
            restored.push_back(*own);
        } else if (const auto other = std::ranges::find_if(staging.understudies, fits);
                   other != staging.understudies.end()) {
            restored.push_back(*other);
            staging.understudies.erase(other);
        }
    }
    staging.placements.insert(staging.placements.begin(), restored.begin(), restored.end());
}

}  // namespace sledsong::stage
