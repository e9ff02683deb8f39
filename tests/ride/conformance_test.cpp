// The community's conformance cases, which are not ours to ship.
#include <fmt/core.h>
#include <gtest/gtest.h>

#include <bit>
#include <map>

#include "json/field.hpp"
#include "physics/single_ride.hpp"
#include "sledsong/track.hpp"
#include "support/files.hpp"

namespace sledsong {
namespace {

using json::Field;

std::string conformance_file(const std::string& name) {
    return testing::contents_of(testing::test_data() / "tracks/conformance" / name);
}

/// Gives how many there were.
int for_each_case(const std::string& name, const auto& check) {
    const json::Json json = *json::parse_json(conformance_file(name));
    std::optional<Error> fault;
    const Field cases(json, fault);
    for (std::size_t i = 0; i < cases.list_size(); ++i) {
        SCOPED_TRACE(fmt::format("{}, case {}", name, i));
        check(cases.at(i));
    }
    EXPECT_FALSE(fault) << fault->message;
    return static_cast<int>(cases.list_size());
}

void expect_state(const physics::SingleRide& run, const Field& entity) {
    constexpr std::array mount_names{"MOUNTED", "DISMOUNTING", "DISMOUNTED", "REMOUNTING"};
    const Field points = entity["points"];
    for (std::size_t i = 0; i < physics::point_count; ++i) {
        const physics::Point& point = run.rider().points[i];
        const std::array numbers{point.x, point.y, point.vel_x, point.vel_y};
        for (std::size_t k = 0; k < numbers.size(); ++k) {
            const std::uint64_t bits = std::stoull(points.at(i).text().substr(16 * k, 16), nullptr, 16);
            ASSERT_EQ(numbers[k], std::bit_cast<double>(bits)) << "point " << i;
        }
    }
    if (entity["mount_state"].given()) {
        EXPECT_EQ(mount_names[static_cast<std::size_t>(run.mount())], entity["mount_state"].text());
    }
    if (entity["sled_state"].given()) {
        EXPECT_EQ(run.rider().sled_whole ? "INTACT" : "BROKEN", entity["sled_state"].text());
    }
}

/// Cases on one track come in order of their frames, so its ride goes on from one to the next.
class Replay {
public:
    Replay(const std::string& name, bool desktop)
        : track_(*read_track(conformance_file("fixtures/" + name + ".track.json"))) {
        if (desktop) track_.rules.program = Program::desktop;
        grid_.emplace(track_.lines, track_.rules);
    }

    const std::vector<physics::SingleRide>& at(int frame) {
        if (runs_.empty() || frame < frame_) {
            runs_.clear();
            frame_ = 0;
            for (const RiderStart& start : track_.riders) {
                runs_.emplace_back(*grid_, physics::rider_at(start.position, start.velocity, start.angle_degrees),
                                   start.remount);
            }
        }
        for (; frame_ < frame; ++frame_) physics::advance_together(runs_);
        return runs_;
    }

private:
    Track track_;
    std::optional<physics::Grid> grid_;
    std::vector<physics::SingleRide> runs_;
    int frame_ = 0;
};

TEST(Conformance, EveryRideMatchesBitForBit) {
    SKIP_WITHOUT_TEST_DATA();
    std::map<std::pair<std::string, bool>, Replay> replays;
    const int count = for_each_case("fixture_tests.json", [&](const Field& test) {
        const std::pair key(test["file"].text(), test["lra"].flag_or(false));
        const auto& runs =
            replays.try_emplace(key, key.first, key.second).first->second.at(test["frame"].whole_number());
        const Field state = test["state"];
        const Field entities = state["entities"];
        ASSERT_EQ(runs.size(), entities.list_size());
        for (std::size_t i = 0; i < runs.size(); ++i) expect_state(runs[i], entities.at(i));
    });
    EXPECT_EQ(count, 71);
}

TEST(Conformance, EveryGridFilesItsLinesAlike) {
    SKIP_WITHOUT_TEST_DATA();
    int count = 0;
    for (const GridVersion version : {GridVersion::v6_0, GridVersion::v6_1, GridVersion::v6_2}) {
        count += for_each_case(fmt::format("grid_6{}_tests.json", static_cast<int>(version)), [&](const Field& test) {
            const Field ends = test["input"];
            const Field cells = test["expected"];
            const auto end = [&](std::size_t i) { return Vec2{ends.at(i).number_or(0), ends.at(i + 1).number_or(0)}; };
            std::vector<physics::Cell> expected(cells.list_size());
            for (std::size_t i = 0; i < expected.size(); ++i)
                expected[i] = {cells.at(i).at(0).whole_number(), cells.at(i).at(1).whole_number()};
            std::vector<physics::Cell> filed;
            physics::append_cells({.from = end(0), .to = end(2)}, filed, {.grid = version});
            EXPECT_EQ(filed, expected);
        });
    }
    EXPECT_EQ(count, 144);
}

}  // namespace
}  // namespace sledsong
