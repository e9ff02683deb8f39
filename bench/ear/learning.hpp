#pragma once

#include <functional>
#include <span>

#include "hearing/network.hpp"
#include "lesson.hpp"
#include "math/random.hpp"

namespace sledsong::bench {

struct Exercise {
    hearing::Plane input;
    std::vector<Answer> answers;  ///< By frame, row and channel.
};

struct Course {
    int steps = 0;
    int exercises_per_step = 0;
    float rate = 0;
    std::vector<float> importances;  ///< By channel.
    /// It is called on several threads at once.
    std::function<Exercise(math::Random& random)> exercise;
};

void start_at_random(hearing::Network& network, math::Random& random);

/// Lowers the cross-entropy by gradient descent, and prints each channel's squared error as it goes.
void teach(hearing::Network& network, const Course& course, math::Random random);

}  // namespace sledsong::bench
