#include <fmt/core.h>
#include <gtest/gtest.h>

#include "json/field.hpp"
#include "sledsong/verify.hpp"
#include "support/files.hpp"

namespace sledsong {
namespace {

RiderReport ride_of_file(const std::filesystem::path& path) {
    const Result<Track> track = read_track(testing::contents_of(path));
    if (track) return verify_track(*track).riders.at(0);
    ADD_FAILURE() << path << ": " << track.error().message;
    return {};
}

/// The hashes beside each track come from an independent solver that agrees with lr-core.
RiderReport expect_own_golden_ride(const std::string& name) {
    RiderReport rider = ride_of_file(testing::project_file("tests/ride/tracks/" + name + ".track.json"));
    std::string rows;
    for (std::size_t i = 0; i < rider.hashes.size(); ++i) rows += fmt::format("{} {:08x}\n", 40 * i, rider.hashes[i]);
    EXPECT_EQ(rows, testing::contents_of(testing::project_file("tests/ride/tracks/" + name + ".hashes")));
    return rider;
}

TEST(GoldenRide, Hop) { EXPECT_FALSE(expect_own_golden_ride("hop").crash_frame); }
TEST(GoldenRide, RedLines) { expect_own_golden_ride("red"); }
TEST(GoldenRide, FlippedAndExtendedLines) { expect_own_golden_ride("flags"); }
TEST(GoldenRide, Crash) { EXPECT_TRUE(expect_own_golden_ride("crash").crash_frame); }
TEST(GoldenRide, NinetySeconds) { EXPECT_FALSE(expect_own_golden_ride("long").crash_frame); }

TEST(GoldenRide, LrCoresOwn) {
    SKIP_WITHOUT_TEST_DATA();
    const std::filesystem::path folder = testing::test_data() / "rides";
    const Result<json::Json> golden = json::parse_json(testing::contents_of(folder / "golden.json"));
    ASSERT_TRUE(golden);
    std::optional<Error> fault;
    int ridden = 0;
    for (const auto& [name, json] : std::get<json::Json::Object>(golden->value)) {
        const json::Field expected(json, fault);
        const RiderReport rider = ride_of_file(folder / name);
        std::string hashes;
        for (const std::uint32_t hash : rider.hashes) hashes += fmt::format("{:08x} ", hash);
        EXPECT_EQ(hashes, expected["hashEvery40Frames"].text() + " ") << name;
        EXPECT_EQ(rider.crash_frame.value_or(-1), expected["crashFrame"].whole_number_or(-1)) << name;
        ++ridden;
    }
    EXPECT_FALSE(fault);
    EXPECT_EQ(ridden, 5);
}

}  // namespace
}  // namespace sledsong
