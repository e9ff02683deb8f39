#include "coaster/rider/puppet.hpp"
#include "coaster/song/rails.hpp"
#include "scene/noise.hpp"

namespace sledsong::coaster {
namespace {

constexpr int cars = 4;
constexpr double car_gap_m = 2.25;
constexpr double passenger_m_per_px = 0.08;

/// Half a hull's width, and the height of its top, so far ahead of its seat.
struct HullRow {
    double ahead_m = 0;
    double half_m = 0;
    double top_m = 0;
};

/// A tub with a stripe, a seat and a lap bar, on a chassis.
void add_car(Mesh& mesh, const Axes& car, std::span<const HullRow> rows, const theme::Palette& palette) {
    constexpr std::array<Vec2, 8> section{
        {{0.75, 1}, {1, 0.72}, {1, 0.25}, {0.8, 0}, {-0.8, 0}, {-1, 0.25}, {-1, 0.72}, {-0.75, 1}}};
    constexpr double floor_m = 0.2;
    for (const HullRow& row : rows) {
        const double rake = &row == &rows.front() ? -1 : &row == &rows.back() ? 1 : 0;
        for (const Vec2 corner : section) {
            add_vertex(mesh, car.at(row.half_m * corner.x, scene::mix(floor_m, row.top_m, corner.y), row.ahead_m),
                       normalised(car.along({corner.x, 2 * corner.y - 1, 2 * rake})), {palette.hat, Material::steel});
        }
    }
    join_rows(mesh, rows.size(), section.size());
    const Surface dark{palette.trousers, Material::cloth};
    add_box(mesh, car.moved(0, 0.16, 0), {0.42, 0.07, 1.12}, dark);
    add_box(mesh, car.moved(0, 0.7, -0.05), {0.4, 0.02, 0.52}, dark);
    add_box(mesh, car.moved(0, 0.88, -0.62), {0.36, 0.2, 0.07}, dark);
    add_rod(mesh, car.at(-0.36, 0.9, 0.42), car.at(0.36, 0.9, 0.42), 0.035, {palette.sled, Material::cloth});
    for (const double side : {-1.0, 1.0}) {
        add_box(mesh, car.moved(0.585 * side, 0.45, -0.03), {0.015, 0.055, 0.68}, {palette.trim});
        for (const double ahead : {-0.55, 0.55})
            add_ball(mesh, car.moved(0.6 * side, 0.2, ahead), {0.07, 0.17, 0.17}, 8, {palette.sled, Material::cloth});
    }
}

/// It carries the mallet that strikes the chimes.
void add_lead_car(Mesh& mesh, const Rails& rails, double nose_m, const theme::Palette& palette) {
    constexpr std::array<HullRow, 6> hull{
        {{-0.9, 0, 0.6}, {-0.8, 0.58, 0.7}, {0.7, 0.58, 0.7}, {1.3, 0.48, 0.66}, {2.1, 0.22, 0.42}, {2.3, 0, 0.3}}};
    const Axes car = car_at(rails, nose_m - front_seat_m);
    add_car(mesh, car, hull, palette);
    const Axes mallet = rails.axes_at(nose_m).moved(0, chime_height_m, -0.16);
    add_rod(mesh, car.at(0, 0.4, 1.9), mallet.origin, 0.035, {palette.sled, Material::cloth});
    add_ball(mesh, mallet, {0.15, 0.15, 0.15}, 8, {palette.trim, Material::cloth});
}

/// He sits as on the sled. `thrill` throws up his arms.
scene::Figure passenger(double thrill, double speed, double seconds) {
    scene::Figure figure{.velocity = {speed / 4, 0}, .cheer = 0.4 + 0.6 * thrill};
    for (std::size_t i = 0; i < physics::point_count; ++i)
        figure.posture.points[i] = physics::start_pose[i] - physics::start_pose[physics::butt];
    for (const physics::PointName hand : {physics::left_hand, physics::right_hand})
        figure.posture.points[hand] = scene::mix(Vec2{6, -2.5}, Vec2{1.5, -13}, thrill);
    const double wind = scene::ramp(0, 12, speed);
    Vec2 knot = figure.posture.points[physics::shoulder];
    double turns = 5 * seconds;
    for (Vec2& next : figure.posture.scarf) {
        next = knot += scene::mix(Vec2{-0.7, 1}, Vec2{-1.9, 0.7 * scene::wave_at(turns)}, wind);
        turns -= 0.19;
    }
    figure.head = scene::upright_head_of(figure.posture);
    return figure;
}

/// He whoops when he floats, dives or is upside down.
double thrill_at(const Design& design, double seconds) {
    double thrill = 0;
    for (const double later : {-0.45, -0.3, -0.15, 0.0, 0.15}) {
        const Sample sample = design.at(seconds + later);
        thrill += std::max(scene::ease(-0.15, -0.4, sample.forward.y), scene::ease(0.5, 0.1, sample.up.y)) / 5;
    }
    return thrill;
}

}  // namespace

Axes car_at(const Rails& rails, double along_m) {
    const Axes middle = rails.axes_at(along_m);
    return axes_along(middle.origin, rails.axes_at(along_m + 1.5).origin - rails.axes_at(along_m - 0.7).origin,
                      middle.up);
}

void add_train(Mesh& mesh, const Rails& rails, double seconds, const theme::Palette& palette, const scene::Look& look,
               bool from_seat) {
    constexpr std::array<HullRow, 5> hull{
        {{-0.9, 0, 0.6}, {-0.8, 0.58, 0.7}, {0.7, 0.58, 0.7}, {0.98, 0.44, 0.55}, {1.02, 0, 0.45}}};
    const double nose_m = rails.along_m_at(seconds);
    const Design& design = rails.design();
    Mesh flat;
    for (int place = 0; place < cars; ++place) {
        const double along_m = nose_m - front_seat_m - place * car_gap_m;
        const Axes car = car_at(rails, along_m);
        const theme::Palette clothes = place == 0 ? palette : scene::dressed(palette, 1 + place % 3, cars, look);
        if (place == 0)
            add_lead_car(mesh, rails, nose_m, clothes);
        else
            add_car(mesh, car, hull, palette);
        if (place == 0 && from_seat) continue;
        const scene::Figure figure =
            passenger(thrill_at(design, rails.seconds_at(along_m)), design.at(seconds).speed, seconds + 0.3 * place);
        flat.start({});
        add_body(flat, figure, clothes);
        const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
        for (const std::uint32_t index : flat.indices) mesh.indices.push_back(first + index);
        const auto carried = [&](Vec3 vector) { return car.along({vector.z, vector.y, vector.x}); };
        for (const Vertex& vertex : flat.vertices)
            add_moved(mesh, vertex, car.at(0, 0.76, -0.15) + carried(flat.place_of(vertex)) * passenger_m_per_px,
                      carried(normal_of(vertex)));
    }
}

}  // namespace sledsong::coaster
