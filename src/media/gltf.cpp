#include "media/gltf.hpp"

#include <tiny_gltf.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <span>
#include <sstream>

#include "coaster/cameras.hpp"
#include "coaster/still.hpp"
#include "media/text.hpp"

namespace sledsong::media {
namespace {

using Quaternion = std::array<double, 4>;  ///< x, y, z, w.

double agreement(const Quaternion& a, const Quaternion& b) {
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2] + a[3] * b[3];
}

/// Of the two that give the turn, the one nearer to `last`, so that no program swings the long way between keys.
Quaternion rotation_of(const coaster::Axes& camera, const Quaternion& last) {
    const Vec3 x = camera.right();
    const Vec3 y = camera.up;
    const Vec3 z = -camera.forward;
    // Each row is the answer times one of its own parts. The row with the largest part is the most exact.
    const std::array<Quaternion, 4> rows{{{1 + x.x - y.y - z.z, x.y + y.x, z.x + x.z, y.z - z.y},
                                          {x.y + y.x, 1 - x.x + y.y - z.z, y.z + z.y, z.x - x.z},
                                          {z.x + x.z, y.z + z.y, 1 - x.x - y.y + z.z, x.y - y.x},
                                          {y.z - z.y, z.x - x.z, x.y - y.x, 1 + x.x + y.y + z.z}}};
    Quaternion rotation = std::ranges::max(rows, {}, [](const Quaternion& row) { return agreement(row, row); });
    const double size = std::copysign(std::sqrt(agreement(rotation, rotation)), agreement(rotation, last));
    for (double& part : rotation) part /= size;
    return rotation;
}

struct Keys {
    std::vector<float> seconds;
    std::vector<float> positions;
    std::vector<float> rotations;
    double field_of_view = 0;  ///< The mean: glTF cannot animate it.
    double nearest = 0;
};

Keys keys_of(const coaster::World& world, const Shot& shot) {
    const double length_seconds = shot.span.to_seconds - shot.span.from_seconds;
    const int count = 1 + std::max(1, static_cast<int>(std::lround(length_seconds * shot.frames_per_second)));
    Keys keys;
    coaster::View view;
    Quaternion rotation{0, 0, 0, 1};
    for (int key = 0; key < count; ++key) {
        const double seconds = key / shot.frames_per_second;
        world.view_at(shot.span.from_seconds + seconds, {shot.aspect}, view);
        const coaster::Camera& camera = view.camera;
        rotation = rotation_of(coaster::axes_of(camera), rotation);
        keys.seconds.push_back(static_cast<float>(seconds));
        for (const double part : {camera.position.x, camera.position.y, camera.position.z})
            keys.positions.push_back(static_cast<float>(part));
        for (const double part : rotation) keys.rotations.push_back(static_cast<float>(part));
        keys.field_of_view += camera.field_of_view / count;
        keys.nearest = camera.nearest;
    }
    return keys;
}

int append_to(auto& list, auto item) {
    list.push_back(std::move(item));
    return static_cast<int>(list.size()) - 1;
}

/// Every element that we write is a multiple of four bytes, so nothing needs padding.
template <class T>
int add_accessor(tinygltf::Model& model, const std::vector<T>& numbers, int component_type, int type, int target = 0) {
    std::vector<unsigned char>& data = model.buffers.front().data;
    tinygltf::BufferView view;
    view.buffer = 0;
    view.byteOffset = data.size();
    view.byteLength = numbers.size() * sizeof(T);
    view.target = target;
    const auto* bytes = reinterpret_cast<const unsigned char*>(numbers.data());
    data.insert(data.end(), bytes, bytes + view.byteLength);

    const auto width = static_cast<std::size_t>(tinygltf::GetNumComponentsInType(type));
    tinygltf::Accessor accessor;
    accessor.bufferView = append_to(model.bufferViews, view);
    accessor.componentType = component_type;
    accessor.type = type;
    accessor.count = numbers.size() / width;
    accessor.normalized = component_type == TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT;
    if (component_type == TINYGLTF_COMPONENT_TYPE_FLOAT) {
        accessor.minValues.assign(width, HUGE_VAL);
        accessor.maxValues.assign(width, -HUGE_VAL);
        for (std::size_t i = 0; i < numbers.size(); ++i) {
            accessor.minValues[i % width] = std::min<double>(accessor.minValues[i % width], numbers[i]);
            accessor.maxValues[i % width] = std::max<double>(accessor.maxValues[i % width], numbers[i]);
        }
    }
    return append_to(model.accessors, accessor);
}

/// In 16 bits, since 8 would band in the dark.
std::uint16_t linear_level(double level) {
    return static_cast<std::uint16_t>(
        std::lround(0xffff * (level <= 0.04045 ? level / 12.92 : std::pow((level + 0.055) / 1.055, 2.4))));
}

/// The triangles of one material.
tinygltf::Primitive primitive_for(tinygltf::Model& model, const coaster::Mesh& mesh,
                                  std::span<const std::uint32_t> corners) {
    std::map<std::uint32_t, std::uint32_t> places;
    std::vector<std::uint32_t> indices;
    std::vector<float> positions;
    std::vector<float> normals;
    std::vector<std::uint16_t> colours;
    for (const std::uint32_t corner : corners) {
        const auto [place, is_new] = places.emplace(corner, places.size());
        indices.push_back(place->second);
        if (!is_new) continue;
        const coaster::Vertex& vertex = mesh.vertices[corner];
        const Vec3 normal = coaster::axes_along({}, coaster::normal_of(vertex), coaster::upwards).forward;
        positions.insert(positions.end(), vertex.position.begin(), vertex.position.end());
        for (const double part : {normal.x, normal.y, normal.z}) normals.push_back(static_cast<float>(part));
        for (const std::uint8_t part : {vertex.colour.red, vertex.colour.green, vertex.colour.blue})
            colours.push_back(linear_level(part / 255.0 * (1 - 0.7 * vertex.shade / 255)));
        colours.push_back(0xffff);
    }
    tinygltf::Primitive triangles;
    triangles.mode = TINYGLTF_MODE_TRIANGLES;
    for (const auto& [name, numbers] : {std::pair("POSITION", &positions), {"NORMAL", &normals}}) {
        triangles.attributes[name] = add_accessor(model, *numbers, TINYGLTF_COMPONENT_TYPE_FLOAT, TINYGLTF_TYPE_VEC3,
                                                  TINYGLTF_TARGET_ARRAY_BUFFER);
    }
    triangles.attributes["COLOR_0"] = add_accessor(model, colours, TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT,
                                                   TINYGLTF_TYPE_VEC4, TINYGLTF_TARGET_ARRAY_BUFFER);
    triangles.indices = add_accessor(model, indices, TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT, TINYGLTF_TYPE_SCALAR,
                                     TINYGLTF_TARGET_ELEMENT_ARRAY_BUFFER);
    return triangles;
}

tinygltf::Node node_for(tinygltf::Model& model, const coaster::Mesh& mesh, const std::string& name) {
    std::map<coaster::Material, std::vector<std::uint32_t>> corners;
    for (const std::uint32_t index : mesh.indices) corners[mesh.vertices[index].material].push_back(index);
    tinygltf::Mesh saved;
    for (const auto& [material, own] : corners)
        saved.primitives.emplace_back(primitive_for(model, mesh, own)).material = static_cast<int>(material);
    tinygltf::Node node;
    node.name = name;
    node.mesh = append_to(model.meshes, saved);
    node.translation = {mesh.origin.x, mesh.origin.y, mesh.origin.z};
    return node;
}

int add_to_scene(tinygltf::Model& model, const tinygltf::Node& node) {
    return model.scenes.front().nodes.emplace_back(append_to(model.nodes, node));
}

void animate(tinygltf::Model& model, int node, const char* property, int times, int values) {
    tinygltf::Animation& ride = model.animations.front();
    tinygltf::AnimationSampler sampler;
    sampler.input = times;
    sampler.output = values;
    tinygltf::AnimationChannel channel;
    channel.sampler = append_to(ride.samplers, sampler);
    channel.target_node = node;
    channel.target_path = property;
    ride.channels.push_back(channel);
}

/// What glows takes no light, since a vertex's colour cannot tint an emission.
void add_materials(tinygltf::Model& model, const coaster::Light& light) {
    constexpr const char* unlit = "KHR_materials_unlit";
    constexpr std::array<const char*, coaster::material_count> names{
        "Chime",   "Gate", "Tree", "Lamp", "Timber", "Paint", "Steel",  "Cloth",
        "Crystal", "Land", "Hem",  "Rock", "Water",  "Wall",  "Window", "Cloud"};
    model.extensionsUsed = {unlit};
    for (std::size_t i = 0; i < names.size(); ++i) {
        const coaster::Finish& finish = light.finishes[i];
        tinygltf::Material& material = model.materials.emplace_back();
        material.name = names[i];
        material.pbrMetallicRoughness.metallicFactor = 0;
        material.pbrMetallicRoughness.roughnessFactor = 1 - std::sqrt(finish.gloss);
        if (finish.glow >= 0.7) material.extensions[unlit] = tinygltf::Value(tinygltf::Value::Object{});
    }
}

void add_sun(tinygltf::Model& model, const coaster::Light& light) {
    tinygltf::Light sun;
    sun.name = "Sun";
    sun.type = "directional";
    sun.intensity = 3;
    for (const std::uint8_t part : {light.sunlight.red, light.sunlight.green, light.sunlight.blue})
        sun.color.push_back(linear_level(part / 255.0) / 65535.0);
    const Quaternion rotation = rotation_of(coaster::axes_along({}, -light.to_sun, coaster::upwards), {0, 0, 0, 1});
    tinygltf::Node node;
    node.name = sun.name;
    node.rotation.assign(rotation.begin(), rotation.end());
    node.extensions["KHR_lights_punctual"] =
        tinygltf::Value(tinygltf::Value::Object{{"light", tinygltf::Value(append_to(model.lights, sun))}});
    add_to_scene(model, node);
}

tinygltf::Model empty_model(const std::string& title) {
    tinygltf::Model model;
    model.asset.generator = "Sledsong";
    model.buffers.emplace_back();
    model.scenes.emplace_back().name = short_valid_text(title);
    model.defaultScene = 0;
    model.animations.emplace_back().name = "Ride";
    return model;
}

/// Gives a length that no distance within the track exceeds.
double add_track(tinygltf::Model& model, const coaster::World& world) {
    tinygltf::Node track;
    track.name = "Track";
    double reach = 1;
    const bool has_country = world.duration_seconds() <= 60 * longest_country_minutes;
    for (const coaster::Chunk& chunk : world.chunks()) {
        const coaster::Mesh mesh =
            chunk.is_finest() && (has_country || chunk.is_fine_track) ? chunk.mesh() : coaster::Mesh{};
        if (mesh.indices.empty()) continue;
        track.children.push_back(append_to(model.nodes, node_for(model, mesh, "Stretch")));
        reach = std::max(reach, length(chunk.centre) + chunk.radius);
    }
    add_to_scene(model, track);
    return 2 * reach;
}

}  // namespace

Result<std::string> glb_of(const coaster::World& world, const Shot& shot) {
    tinygltf::Model model = empty_model(shot.title);
    coaster::View first;
    world.view_at(shot.span.from_seconds, {shot.aspect}, first);
    add_materials(model, first.light);
    add_sun(model, first.light);
    const double track_width = add_track(model, world);

    const Keys keys = keys_of(world, shot);
    const int times = add_accessor(model, keys.seconds, TINYGLTF_COMPONENT_TYPE_FLOAT, TINYGLTF_TYPE_SCALAR);
    const int positions = add_accessor(model, keys.positions, TINYGLTF_COMPONENT_TYPE_FLOAT, TINYGLTF_TYPE_VEC3);
    const int rotations = add_accessor(model, keys.rotations, TINYGLTF_COMPONENT_TYPE_FLOAT, TINYGLTF_TYPE_VEC4);

    tinygltf::Camera lens;
    lens.type = "perspective";
    lens.perspective.aspectRatio = shot.aspect;
    lens.perspective.yfov = 2 * std::atan(std::tan(keys.field_of_view / 2) / std::min(shot.aspect, 1.0));
    lens.perspective.znear = keys.nearest;
    lens.perspective.zfar = 2 * track_width;
    tinygltf::Node camera;
    camera.name = "Camera";
    camera.camera = append_to(model.cameras, lens);
    camera.translation.assign(keys.positions.begin(), keys.positions.begin() + 3);
    camera.rotation.assign(keys.rotations.begin(), keys.rotations.begin() + 4);
    const int camera_node = add_to_scene(model, camera);
    animate(model, camera_node, "translation", times, positions);
    animate(model, camera_node, "rotation", times, rotations);

    // It goes along with the camera, and is blown up until it lies behind the whole track.
    tinygltf::Node sky = node_for(model, coaster::still_sky_of(first), "Far stars");
    sky.translation = camera.translation;
    sky.scale.assign(3, 1.5 * track_width / 100);
    animate(model, add_to_scene(model, sky), "translation", times, positions);

    std::ostringstream bytes;
    if (!tinygltf::TinyGLTF().WriteGltfSceneToStream(&model, bytes, false, true)) {
        return Error{"cannot write the glTF", Error::Kind::failed};
    }
    return std::move(bytes).str();
}

}  // namespace sledsong::media
