#include "learning.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <thread>

#include "hearing/product.hpp"

namespace sledsong::bench {
namespace {

using hearing::add_product;
using hearing::Layer;
using hearing::Network;
using hearing::Plane;
using hearing::Tap;

void clear(Network& network) {
    for (Layer& layer : network) {
        std::ranges::fill(layer.weights, 0.0F);
        std::ranges::fill(layer.biases, 0.0F);
    }
}

/// The layer that carries slopes back through another.
Layer reversed(const Layer& layer, int rows) {
    Layer back{.inputs = layer.outputs,
               .outputs = layer.inputs,
               .rows = rows,
               .weights = layer.weights,
               .biases = std::vector<float>(layer.inputs)};
    for (const Tap tap : layer.taps) {
        const std::size_t first = back.taps.size() * layer.inputs * layer.outputs;
        back.taps.push_back({-tap.frames, -tap.rows,
                             tap.kind == Tap::cell    ? Tap::cell
                             : tap.kind == Tap::above ? Tap::below
                                                      : Tap::above});
        for (int input = 0; input < layer.inputs; ++input) {
            for (int output = 0; output < layer.outputs; ++output)
                back.weights[first + output * layer.inputs + input] =
                    layer.weights[first + input * layer.outputs + output];
        }
    }
    return back;
}

/// Works through exercises on one thread, and sums the slope of the loss against each weight.
class Pupil {
public:
    Network slopes;
    std::vector<double> losses;  ///< By channel.

    Pupil(const Network& network, const Course& course)
        : slopes(network),
          losses(course.importances.size()),
          network_(network),
          course_(course),
          inputs_(network.size()),
          sums_(network.size()),
          spares_(network.size()) {}

    void work(int count, math::Random random) {
        clear(slopes);
        Network backs(1);
        for (std::size_t i = 1; i < network_.size(); ++i) backs.push_back(reversed(network_[i], network_[i - 1].rows));
        for (; count > 0; --count) {
            Exercise exercise = course_.exercise(random);
            inputs_.front() = std::move(exercise.input);
            std::size_t own = 0;
            for (std::size_t i = 0; i < network_.size(); ++i) {
                if (i > 0) rectify(sums_[own], inputs_[i]);
                if (!network_[i].adds) own = i;
                apply(network_[i], inputs_[i], sums_[own]);
            }
            judge(sums_[own], exercise.answers);
            go_back(backs);
        }
    }

private:
    /// Turns the last sums into the slopes against them.
    void judge(Plane& sums, const std::vector<Answer>& answers) {
        const Answer* answer = answers.data();
        for (int cell = 0; cell < sums.frames() * sums.rows(); ++cell) {
            float* odds = sums.at(cell / sums.rows(), cell % sums.rows());
            for (std::size_t channel = 0; channel < losses.size(); ++channel, ++answer) {
                const float belief = hearing::belief_of(odds[channel]);
                const float wanted = *answer == unknown ? belief : static_cast<float>(*answer) / sure;
                odds[channel] = course_.importances[channel] * (belief - wanted);
                losses[channel] += (belief - wanted) * (belief - wanted);
            }
            std::fill(odds + losses.size(), odds + sums.channels(), 0.0F);
        }
    }

    void go_back(const Network& backs) {
        Plane* blame = &sums_.back();
        for (std::size_t i = network_.size(); i-- > 0;) {
            add_slopes(slopes[i], inputs_[i], *blame);
            if (i == 0) return;
            Plane& passed = network_[i].adds ? passed_ : spares_[i];
            apply(backs[i], *blame, passed);
            if (!network_[i].adds) blame = &passed;
            const float kept = network_[i].adds ? 1 : 0;
            for (int frame = 0; frame < passed.run_count(); ++frame) {
                const std::span<float> run = blame->run(frame);
                const float* gate = inputs_[i].at(frame);
                const float* added = passed.at(frame);
                for (std::size_t k = 0; k < run.size(); ++k)
                    run[k] = kept * run[k] + added[k] * static_cast<float>(gate[k] > 0);
            }
        }
    }

    static void add_slopes(Layer& layer, const Plane& input, const Plane& blame) {
        std::vector<float> spare;
        for (int frame = 0; frame < blame.run_count(); ++frame) {
            for (std::size_t tap = 0; tap < layer.taps.size(); ++tap) {
                add_product({tapped(input, frame, layer.taps[tap], spare), 1, layer.inputs}, blame.at(frame),
                            &layer.weights[tap * layer.inputs * layer.outputs],
                            {layer.inputs, blame.run_cells(), layer.outputs});
            }
            for (int cell = 0; cell < blame.run_cells(); ++cell)
                std::ranges::transform(layer.biases,
                                       blame.run(frame).subspan(static_cast<std::size_t>(cell) * layer.outputs),
                                       layer.biases.begin(), std::plus{});
        }
    }

    const Network& network_;
    const Course& course_;
    std::vector<Plane> inputs_;
    std::vector<Plane> sums_;
    std::vector<Plane> spares_;
    Plane passed_;
};

/// The matrix with all its singular values near 1, by the iteration of Jordan's Muon.
std::vector<float> orthogonal(std::vector<float> matrix, int columns) {
    const int rows = static_cast<int>(matrix.size()) / columns;
    const float size = std::sqrt(std::inner_product(matrix.begin(), matrix.end(), matrix.begin(), 1e-20F));
    for (float& value : matrix) value /= size;
    for (int pass = 0; pass < 5; ++pass) {
        std::vector<float> gram(columns * columns);
        std::vector<float> factor(gram.size());
        add_product({matrix.data(), 1, columns}, matrix.data(), gram.data(), {columns, rows, columns});
        add_product({gram.data(), columns}, gram.data(), factor.data(), {columns, columns, columns});
        for (std::size_t i = 0; i < gram.size(); ++i)
            factor[i] = 2.0315F * factor[i] - 4.775F * gram[i] + (i % (columns + 1) == 0 ? 3.4445F : 0);
        std::vector<float> next(matrix.size());
        add_product({matrix.data(), columns}, factor.data(), next.data(), {rows, columns, columns});
        matrix = std::move(next);
    }
    return matrix;
}

/// Muon for the weights, and Adam for the biases.
class Descent {
public:
    explicit Descent(const Network& network) : momenta_(network), squares_(network) {
        clear(momenta_);
        clear(squares_);
    }

    void step(Network& network, std::span<const Pupil> pupils, float rate) {
        constexpr float decay = 0.03F;
        for (std::size_t i = 0; i < network.size(); ++i) {
            Layer& layer = network[i];
            std::vector<float> push(layer.weights.size());
            for (const Pupil& pupil : pupils)
                std::ranges::transform(push, pupil.slopes[i].weights, push.begin(), std::plus{});
            for (std::size_t k = 0; k < push.size(); ++k)
                push[k] += 0.92F * (momenta_[i].weights[k] = 0.92F * momenta_[i].weights[k] + push[k]);
            push = orthogonal(std::move(push), layer.outputs);
            for (std::size_t k = 0; k < push.size(); ++k)
                layer.weights[k] -= rate * (push[k] + decay * layer.weights[k]);

            for (int k = 0; k < layer.outputs; ++k) {
                float slope = 0;
                for (const Pupil& pupil : pupils) slope += pupil.slopes[i].biases[k];
                const float mean = momenta_[i].biases[k] = std::lerp(slope, momenta_[i].biases[k], 0.9F);
                const float square = squares_[i].biases[k] = std::lerp(slope * slope, squares_[i].biases[k], 0.99F);
                layer.biases[k] -= 0.4F * rate * mean / (std::sqrt(square) + 1e-9F);
            }
        }
    }

private:
    Network momenta_;
    Network squares_;
};

}  // namespace

void start_at_random(Network& network, math::Random& random) {
    for (Layer& layer : network) {
        const bool is_last = &layer == &network.back();
        const double spread = (layer.adds || is_last ? 0.7 : 3) / std::sqrt(layer.taps.size() * layer.inputs);
        for (float& weight : layer.weights) weight = static_cast<float>(spread * random.wobble());
        std::ranges::fill(layer.biases, is_last ? -4.0F : 0.0F);
    }
}

void teach(Network& network, const Course& course, math::Random random) {
    constexpr int pupil_count = 2;
    std::vector<Pupil> pupils(pupil_count, Pupil(network, course));
    Descent descent(network);
    const int report_steps = std::max(course.steps / 20, 1);
    for (int step = 1; step <= course.steps; ++step) {
        {
            const std::jthread other([&, own = random.next()] {
                pupils[1].work(course.exercises_per_step / pupil_count, math::Random(own));
            });
            pupils[0].work(course.exercises_per_step / pupil_count, math::Random(random.next()));
        }
        const auto done = static_cast<float>(step) / static_cast<float>(course.steps);
        descent.step(network, pupils,
                     course.rate * std::min({static_cast<float>(step) / 40, 1.0F, 1.4F * (1.005F - done)}));
        if (step % report_steps != 0) continue;
        for (double& loss : pupils[0].losses)
            loss /= report_steps * course.exercises_per_step / static_cast<double>(pupil_count);
        fmt::print(stderr, "step {}: {:.2f}\n", step, fmt::join(pupils[0].losses, " "));
        std::ranges::fill(pupils[0].losses, 0.0);
    }
}

}  // namespace sledsong::bench
