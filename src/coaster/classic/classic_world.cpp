#include <string>

#include "coaster/cameras.hpp"
#include "coaster/chunks.hpp"
#include "coaster/classic/classic_track.hpp"
#include "coaster/stars.hpp"

namespace sledsong::coaster {
namespace {

class ClassicWorld final : public World {
public:
    explicit ClassicWorld(Classic classic) : track_(classic) {
        Chunker chunker(40);
        for (const Axes& plank : track_.planks()) {
            add_box(chunker.near(plank.origin), plank, {1, 0.1, 0.2}, {205, 170, 124});
            outline_.push_back(plank.origin);
        }
        constexpr int stars_per_field = 200;
        math::Random random(1);
        for (int i = 0; i < 2 * stars_per_field; ++i) {
            const Vec3 centre = i < stars_per_field
                                    ? Vec3{random.between(-40, 40), random.between(-10, 10), random.between(-40, 40)}
                                    : any_direction(random) * 100;
            const Colour colour = any_star_colour(random);
            add_star(i < stars_per_field ? chunker.near(centre) : sky_, centre, 0.25, colour, random);
        }
        chunks_ = chunker.finish();
        finish_mesh(sky_);
    }

    double duration_seconds() const override { return track_.lap_seconds(); }
    std::array<std::uint8_t, 3> sky_colour() const override { return {0, 0, 0}; }
    const std::vector<Mesh>& chunks() const override { return chunks_; }
    const Mesh& far_stars() const override { return sky_; }

    void view_at(double seconds, double aspect, Glance glance, View& view) const override {
        constexpr Camera lens{.field_of_view = math::radians(45), .nearest = 0.1, .furthest = 250, .fog_from = 200};
        show(placed(lens, glanced(track_.at_seconds(seconds).moved(0, 0.5, 0), glance)), aspect, view);
    }

    void overview(double aspect, Glance glance, View& view) const override {
        show(camera_over(outline_, {-0.25, -1.1, -1}, aspect, glance), aspect, view);
    }

private:
    void show(const Camera& camera, double aspect, View& view) const {
        view.camera = camera;
        list_chunks_in_sight(chunks_, aspect, view);
        start_mesh(view.solid, camera.position);
        start_mesh(view.glow, camera.position);
    }

    ClassicTrack track_;
    std::vector<Vec3> outline_;
    std::vector<Mesh> chunks_;
    Mesh sky_;
};

}  // namespace

Result<std::unique_ptr<World>> classic_world(Classic classic) {
    for (const auto& [name, turns] : {std::pair("p", classic.p), std::pair("q", classic.q)}) {
        if (turns < 1 || turns > most_classic_turns) {
            return Error{std::string(name) + " must be from 1 to " + std::to_string(most_classic_turns) + ", not " +
                         std::to_string(turns)};
        }
    }
    return std::unique_ptr<World>(std::make_unique<ClassicWorld>(classic));
}

}  // namespace sledsong::coaster
