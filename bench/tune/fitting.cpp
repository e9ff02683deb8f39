#include "fitting.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "listen/hindsight.hpp"
#include "listen/traits.hpp"

namespace sledsong::bench {
namespace {

using listen::count_of;
using listen::Features;
using listen::Network;

constexpr int steps = 400'000;
constexpr double first_rate = 0.015;
constexpr double decay = 0.003;
/// How much it matters which note of a chord is the tune's, beside whether any is.
constexpr double note_weight = 0.5;

/// The candidates of one onset.
struct Example {
    std::vector<Features> features;
    std::vector<bool> right;
    double weight = 1;
};

/// What is followed while the tune rests is no fault, and the longer the rest the less so.
double weight_at(const std::vector<TuneNote>& tune, double seconds) {
    const auto next = std::ranges::lower_bound(tune, seconds, {}, &TuneNote::seconds);
    if (next == tune.begin() || next == tune.end()) return 0;
    const double wait_seconds = next->seconds - std::prev(next)->seconds;
    return wait_seconds <= 1 ? 1 : wait_seconds <= 2.4 ? 0.4 : 0;
}

/// With `first`, the features include its hindsight.
std::vector<Example> examples_of(const Labelled& piece, const Network* first) {
    const listen::Onsets onsets = listen::find_onsets(piece.song.notes);
    const listen::Candidates candidates = listen::find_candidates(onsets);
    const listen::Metre metre = listen::find_metre(onsets, piece.song.beats);
    const listen::Traits traits(onsets, candidates, metre);
    std::vector<Features> features;
    std::vector<double> beliefs;
    for (const listen::Candidate& candidate : candidates.all) {
        features.push_back(traits.of(candidate));
        if (first) beliefs.push_back(first->belief(features.back()));
    }
    if (first) {
        const listen::Hindsight hindsight(onsets, candidates, beliefs);
        for (int i = 0; i < count_of(features); ++i) hindsight.add_to(features[i], i);
    }

    std::vector<Example> examples(onsets.size());
    for (int i = 0; i < count_of(features); ++i) {
        const listen::Candidate& candidate = candidates.all[i];
        const Note& note = *candidate.note;
        // In a piano's bass, the tune's pitch is only harmony.
        const bool right =
            piece.is_tune(note) || (piece.kind() == "orchestra" && note.pitch >= 60 && piece.doubles_tune(note));
        examples[candidate.onset].features.push_back(features[i]);
        examples[candidate.onset].right.push_back(right);
    }
    for (int i = 0; i < count_of(onsets); ++i) {
        if (std::ranges::count(examples[i].right, true) == 0)
            examples[i].weight = weight_at(piece.tune, onsets[i].seconds);
    }
    std::erase_if(examples, [](const Example& example) { return example.features.empty() || example.weight == 0; });
    return examples;
}

/// One step down the gradient of the logistic loss.
void nudge(Network& network, const Features& features, bool right, double rate) {
    const Network::Layer hidden = network.hidden(features);
    const auto pull = static_cast<float>(rate * (right - 1 / (1 + std::exp(-network.odds(hidden)))));
    Network::Layer pulls{};
    for (int unit = 0; unit < Network::width; ++unit) {
        pulls[unit] = hidden[unit] > 0 ? pull * network.outputs[unit] : 0;
        network.outputs[unit] += pull * hidden[unit];
        network.biases[unit] += pulls[unit];
    }
    network.output_bias += pull;
    for (int i = 0; i < features.count(); ++i) {
        const float feature = features[i];
        for (int unit = 0; unit < Network::width; ++unit) network.inputs[i][unit] += pulls[unit] * feature;
    }
}

/// The most believed candidate answers for the onset. It, a right one and any one answer for themselves.
void learn(Network& network, const Example& example, double rate, math::Random& random) {
    std::vector<float> odds;
    odds.reserve(example.features.size());
    for (const Features& features : example.features) odds.push_back(network.odds(network.hidden(features)));
    const auto best = std::ranges::max_element(odds) - odds.begin();
    std::optional<int> best_right;
    for (int i = 0; i < count_of(odds); ++i) {
        if (example.right[i] && (!best_right || odds[i] > odds[*best_right])) best_right = i;
    }
    rate *= example.weight;
    nudge(network, example.features[best], best_right.has_value(), rate * (1 - note_weight));
    nudge(network, example.features[best_right.value_or(best)], best_right.has_value(), rate * note_weight);
    const auto any = static_cast<int>(random.share() * count_of(odds));
    if (best_right && !example.right[any]) nudge(network, example.features[any], false, rate * note_weight);
}

void for_each_weight(Network& network, int feature_count, auto change) {
    std::ranges::for_each(network.outputs, change);
    for (int i = 0; i < feature_count; ++i) std::ranges::for_each(network.inputs[i], change);
}

Network fit(const std::vector<Labelled>& pieces, const Network* first, math::Random& random) {
    std::vector<std::vector<Example>> examples;
    examples.reserve(pieces.size());
    for (const Labelled& piece : pieces) examples.push_back(examples_of(piece, first));
    const int feature_count = examples.front().front().features.front().count();
    const auto any_of = [&](const auto& items) -> const auto& {
        return items[static_cast<int>(random.share() * count_of(items))];
    };

    Network network;
    for_each_weight(network, feature_count,
                    [&](float& weight) { weight = static_cast<float>(random.between(-0.2, 0.2)); });
    constexpr int steps_between_decays = 100;
    for (int step = 0; step < steps; ++step) {
        const double rate = first_rate * (steps - step) / steps;
        // A piece first, so that each counts alike however many notes it has.
        learn(network, any_of(any_of(examples)), rate, random);
        if (step % steps_between_decays != 0) continue;
        const auto kept = static_cast<float>(1 - rate * decay * steps_between_decays);
        for_each_weight(network, feature_count, [&](float& weight) { weight *= kept; });
    }
    return network;
}

}  // namespace

listen::TuneNetworks fit_networks(const std::vector<Labelled>& originals) {
    math::Random random(1);
    std::vector<Labelled> pieces;
    for (const Labelled& original : originals)
        std::ranges::move(arrangements_of(original, random), std::back_inserter(pieces));
    const Network first = fit(pieces, nullptr, random);
    return {first, fit(pieces, &first, random)};
}

}  // namespace sledsong::bench
