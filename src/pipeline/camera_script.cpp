#include "pipeline/camera_script.hpp"

#include <fmt/format.h>

#include "scene/camera.hpp"

namespace sledsong::pipeline {
namespace {

/// Its logarithm to base 2, to the nearest hundredth. It is saved, and `std::log2` differs between libraries.
double octaves_of(double scale) {
    constexpr double hundredth = 1.0069555500567189;
    constexpr double half_hundredth = 1.0034717485095028;
    int hundredths = -800;
    double bound = half_hundredth / 256;
    for (; bound < scale && hundredths < 800; ++hundredths) bound *= hundredth;
    return hundredths / 100.0;
}

}  // namespace

std::string camera_script(const Track& track, std::span<const ride::Ride> rides) {
    constexpr scene::Size size{1280, 720};
    constexpr int step_frames = 10;
    const std::vector<double> scales = scene::camera_scales(rides, track.choreography, size);
    std::vector<double> zooms;
    for (int frame = 0; frame <= track.duration_frames + step_frames; frame += step_frames)
        zooms.push_back(octaves_of(scales[std::min<std::size_t>(frame, scales.size() - 1)]));

    // A keyframe wherever the zoom changes.
    std::string keys = fmt::format("[0, {}]", zooms.front());
    for (std::size_t i = 1; i + 1 < zooms.size(); ++i) {
        if (zooms[i] != zooms[i - 1] || zooms[i] != zooms[i + 1])
            keys += fmt::format(", [{}, {}]", i * step_frames, zooms[i]);
    }
    std::string script = fmt::format(
        "// Sledsong's camera, for a picture of {} x {}. Run Script is under Settings, Advanced.\n"
        "getAutoZoom = createZoomer([{}], {});\n",
        size.width_px, size.height_px, keys, step_frames / 2);
    if (rides.size() > 1) {
        script += fmt::format("getCamFocus = createFocuser([[0, [{}]]], 0);\n",
                              fmt::join(std::vector<int>(rides.size(), 1), ", "));
    }
    return script;
}

}  // namespace sledsong::pipeline
