#include "coaster/uniforms.hpp"

#include "coaster/cameras.hpp"

namespace sledsong::coaster {
namespace {

constexpr double stratum_m = 9;

struct Block {
    void add(Vec3 vector, double last = 0) {
        for (const double part : {vector.x, vector.y, vector.z, last}) numbers.push_back(static_cast<float>(part));
    }
    void add(Colour colour) {
        add(Vec3{1.0 * colour.red, 1.0 * colour.green, 1.0 * colour.blue} * (1.0 / 255), colour.alpha / 255.0);
    }

    std::vector<float> numbers;
};

void add_camera(Block& block, const View& view) {
    const Camera& camera = view.camera;
    const Axes eye = axes_of(camera);
    const Vec2 spread = spread_of(camera.field_of_view, view.framing.aspect);
    const double range = camera.furthest - camera.nearest;
    for (const Vec3 axis : {eye.right(), eye.up, eye.forward}) block.add(axis, view.subject_m);
    block.add({1 / spread.x, 1 / spread.y, (camera.furthest + camera.nearest) / range},
              -2 * camera.furthest * camera.nearest / range);
    const double height_px = view.framing.height_px;
    block.add({height_px * view.framing.aspect, height_px, height_px * std::min(1.0, view.framing.aspect) / 1080},
              view.seconds);
}

/// The map moves by whole texels, so that the edges of shadows keep still.
void add_shadow_map(Block& block, const View& view) {
    constexpr double texels = 1024;
    constexpr double depth_m = 260;
    const Light& light = view.light;
    const double reach_m = std::max(light.shadow_m, 1.0);
    const Axes sun = axes_along({}, -light.to_sun, upwards);
    for (const auto& [axis, half_m] : {std::pair(sun.right(), reach_m), {sun.up, reach_m}, {sun.forward, depth_m}}) {
        const double texel_m = 2 * half_m / texels;
        const double middle_m = texel_m * std::round(dot(light.focus, axis) / texel_m);
        block.add(axis * (1 / half_m), (dot(view.camera.position, axis) - middle_m) / half_m);
    }
}

void add_ruling(Block& block, const View& view) {
    // The shader thins the lines by halves, so it needs the count only within a power of two.
    constexpr double period = 4096;
    const Ruling& ruling = view.light.ruling;
    block.add(ruling.colour);
    for (const Vec3 across : ruling.across) block.add(across, std::fmod(dot(view.camera.position, across), period));
}

}  // namespace

std::string defines_of(const View& view) {
    return std::string(view.light.shadow_m > 0 ? "#define SHADOWS\n" : "") +
           (view.light.ruling.colour.alpha > 0 ? "#define RULED\n" : "");
}

std::vector<float> uniforms_of(const View& view) {
    const Light& light = view.light;
    Block block;
    add_camera(block, view);
    block.add(light.to_sun);
    for (const Colour colour : {light.sunlight, light.skylight, light.zenith, light.sky, light.horizon, light.glare})
        block.add(colour);
    block.add(light.to_glare, light.glow_cover);
    block.add({1 / light.haze_m, light.trees_m, light.swell}, light.curved ? view.camera.furthest : 1e9);
    block.add(Vec3{std::fmod(view.camera.position.y, 4 * stratum_m), 1 / stratum_m,
                   light.ruling.colour.alpha > 0 ? 0 : 0.04});
    add_shadow_map(block, view);
    add_ruling(block, view);
    for (std::size_t i = 0; i < most_lamps; ++i) {
        const Lamp lamp = i < light.lamps.size() ? light.lamps[i] : Lamp{view.camera.position, no_colour};
        block.add(lamp.at - view.camera.position, lamp.ring_m);
        block.add(lamp.colour);
        block.add(Vec3{1 - lamp.boldness, brightness_of(lamp.colour) / 255, 0});
    }
    for (const Finish& finish : light.finishes) {
        for (const Colour colour : {finish.colour, finish.snow, finish.outline}) block.add(colour);
        const double ruled = light.ruling.only_in_shade ? 2 : 1;
        block.add({finish.glow, finish.gloss, finish.faceted ? 1.0 : 0.0}, finish.ruled ? ruled : 0);
    }
    return std::move(block.numbers);
}

}  // namespace sledsong::coaster
