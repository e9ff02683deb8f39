#include "scene/series.hpp"

#include <algorithm>

namespace sledsong::scene {

double held_at(const Series& series, int frame) {
    return series[std::clamp(frame, 0, static_cast<int>(series.size()) - 1)];
}

Series smoothed(Series series, int radius) {
    Series means(series.size());
    for (int pass = 0; pass < 3; ++pass) {
        for (int frame = 0; frame < static_cast<int>(series.size()); ++frame) {
            double sum = 0;
            for (int step = -radius; step <= radius; ++step) sum += held_at(series, frame + step);
            means[frame] = sum / (2 * radius + 1);
        }
        series.swap(means);
    }
    return series;
}

Series draped(const Series& series, int radius) {
    Series peaks = series;
    for (int frame = 0; frame < static_cast<int>(series.size()); ++frame) {
        for (int step = -3 * radius; step <= 3 * radius; ++step)
            peaks[frame] = std::max(peaks[frame], held_at(series, frame + step));
    }
    return smoothed(peaks, radius);
}

}  // namespace sledsong::scene
