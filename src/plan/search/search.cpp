#include "plan/search/search.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "plan/search/stride.hpp"
#include "plan/tuning.hpp"

namespace sledsong::plan {
namespace {

/// What is done after each dead end in turn at one place.
struct Remedy {
    std::size_t passages_back = 0;
    bool plain = false;  ///< Leave out set pieces and take-offs on the way there.
    int skipped = 0;     ///< Pass over up to so many landings at a time.
};

constexpr std::array remedies{
    Remedy{1},          Remedy{2},          Remedy{3},          Remedy{2, true},      Remedy{5},
    Remedy{5, true},    Remedy{1, true, 1}, Remedy{2, true, 1}, Remedy{2, true, 2},   Remedy{3, true, 3},
    Remedy{4, true, 4}, Remedy{6, true, 6}, Remedy{8, true, 8}, Remedy{11, true, 16},
};
/// Older beams are let go, which keeps memory in step with the one ride that is left.
constexpr std::size_t beams_remembered = 14;
constexpr int raised_effort = 3;

class Search {
public:
    Search(const Router& router, const Outset& outset, const Company& company, const Settings& settings,
           const Host& host)
        : router_(&router),
          company_(&company),
          host_(&host),
          settings_(&settings),
          strider_(host),
          random_(static_cast<std::uint64_t>(settings.take) + (static_cast<std::uint64_t>(company.size()) << 32U)),
          manners_(router.landing_count()) {
        stops_.push_back({{.to = outset.landing}, {outset.run}});
    }

    Result<Journey> run() {
        while (landing() < router_->landing_count()) {
            const double share = static_cast<double>(std::max(landing(), 0)) / router_->landing_count();
            if (host_->progress && !host_->progress(share)) return Error{"cancelled", Error::Kind::cancelled};
            if (!go_on() && !go_back()) {
                const double seconds =
                    static_cast<double>(router_->aim(std::max(dead_end_, 0)).frame) / frames_per_second;
                return Error{fmt::format("no way on was found {:.1f} s into the ride; try another --take", seconds),
                             Error::Kind::failed};
            }
        }
        Journey journey{.run = stops_.back().beam.front(), .work = strider_.work()};
        for (const Stop& stop : std::span(stops_).subspan(1)) journey.passages.push_back(stop.passage);
        return journey;
    }

private:
    struct Stop {
        Passage passage;
        Beam beam;
    };

    int landing() const { return stops_.back().passage.to; }
    bool in_trouble() const { return failures_ > 0; }

    /// How the best run rode from a landing, for the passages that echo it.
    void note_manner(const Run& best) {
        constexpr int settled_legs = 4;
        const Run* run = &best;
        for (int i = 0; i < settled_legs && run != nullptr; ++i, run = run->before.get()) {
            if (run->landing_index >= 0) manners_[run->landing_index] = run->manner;
        }
    }

    const Manner* echo_for(const Leg& leg) const {
        if (!leg.landing || !leg.landing->echo_of) return nullptr;
        const Manner& manner = manners_[*leg.landing->echo_of];
        const bool same_kind =
            std::ranges::any_of(leg.repertoire.moves, [&](const Move& move) { return &move == manner.move; });
        return same_kind ? &manner : nullptr;
    }

    bool follow(const Route& route, int effort) {
        Beam beam = stops_.back().beam;
        for (const Leg& planned : route.legs) {
            const bool keeps_place = route.set_piece == nullptr || route.set_piece->kind == CueKind::hills;
            const Leg leg = keeps_place ? company_->in_formation(planned, beam.front()->footing) : planned;
            const auto stride = [&](const Manner* echo, int with_effort) {
                return strider_.stride(beam, {leg, *settings_, *company_, echo}, with_effort,
                                       random_.branch(strides_++));
            };
            Beam next = stride(echo_for(leg), effort);
            if (next.empty()) next = stride(nullptr, raised_effort * effort);
            if (next.empty()) return false;
            beam = std::move(next);
        }
        // A flourish is not worth a landing that would send him tumbling.
        if ((route.set_piece != nullptr || route.takes_off) && beam.front()->outlook > tuning::worst_outlook)
            return false;
        note_manner(*beam.front());
        stops_.push_back({{landing(), route.to, route.takes_off, route.set_piece}, std::move(beam)});
        if (stops_.size() > beams_remembered) stops_[stops_.size() - 1 - beams_remembered].beam.clear();
        if (route.to > dead_end_ + 2) failures_ = 0;
        return true;
    }

    bool go_on() {
        const int effort = in_trouble() || landing() <= second_chance_ ? raised_effort : 1;
        const Remedy remedy = in_trouble() && landing() <= dead_end_ ? remedies[failures_ - 1] : Remedy{};
        if (remedy.plain) {
            // He may not even be able to land at the dead end, so the landing before it is left for a later one.
            const int soonest = landing() + (remedy.skipped > 0 && landing() + 1 == dead_end_ ? 2 : 1);
            const int latest = std::min(landing() + remedy.skipped + 1, router_->landing_count());
            for (int to = std::min(soonest, latest); to <= latest; ++to) {
                if (follow(router_->plain_route(landing(), to), effort)) return true;
            }
            return false;
        }
        const std::vector<Route> routes = router_->routes_from(landing(), stops_.back().beam.front()->footing.hand);
        if (follow(routes.front(), effort)) return true;
        if (routes.size() > 1 && take_longer_run_up()) return true;
        return std::ranges::any_of(std::span(routes).subspan(1),
                                   [&](const Route& route) { return follow(route, effort); });
    }

    /// A set piece or take-off mostly fails through how he arrived, so the hop before it is searched once more, wider.
    bool take_longer_run_up() {
        if (landing() <= second_chance_) return false;
        second_chance_ = landing();
        if (stops_.size() > 1 && stops_.back().passage.set_piece == nullptr && !stops_[stops_.size() - 2].beam.empty())
            stops_.pop_back();
        return true;
    }

    bool go_back() {
        // A place that is passed starts the remedies afresh, so each landing can be a dead end only so often.
        if (landing() > dead_end_) {
            dead_end_ = landing();
            failures_ = 0;
        }
        if (failures_ == remedies.size()) return false;
        const Remedy& remedy = remedies[failures_++];
        for (std::size_t i = 0; i < remedy.passages_back && stops_.size() > 1; ++i) {
            if (stops_[stops_.size() - 2].beam.empty()) break;
            stops_.pop_back();
        }
        return true;
    }

    const Router* router_;
    const Company* company_;
    const Host* host_;
    const Settings* settings_;
    Strider strider_;
    math::Random random_;
    std::uint64_t strides_ = 0;
    std::vector<Stop> stops_;
    std::vector<Manner> manners_;  ///< By landing.
    int dead_end_ = -2;            ///< The furthest landing from which no way on was found.
    int second_chance_ = -2;       ///< The last landing whose first route has been given one.
    std::size_t failures_ = 0;     ///< Since he last got past it.
};

}  // namespace

Result<Journey> search(const Router& router, const Outset& outset, const Company& company, const Settings& settings,
                       const Host& host) {
    return Search(router, outset, company, settings, host).run();
}

}  // namespace sledsong::plan
