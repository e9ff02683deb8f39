#include <gmock/gmock.h>

#include <set>

#include "sledsong/plan.hpp"
#include "support/files.hpp"

namespace sledsong::testing {
namespace {

/// FNV-1a, since `std::hash` differs between libraries.
std::uint64_t hash_of_bytes(std::string_view bytes) {
    std::uint64_t hash = 0xcbf29ce484222325U;
    for (const char byte : bytes) hash = (hash ^ static_cast<std::uint8_t>(byte)) * 0x100000001b3U;
    return hash;
}

/// A refactor must leave tests/plan/signatures.txt alone. After a change that is meant to alter the rides, run this
/// test with SLEDSONG_RENEW_SIGNATURES=1.
TEST(Signatures, OfTheBundledSongsAreAsPinnedAndNoCueIsMissed) {
    const std::filesystem::directory_iterator folder(project_file("songs"));
    std::ostringstream rows;
    rows << "# song, frames simulated, hash of the track\n";
    for (const std::filesystem::path& file : std::set<std::filesystem::path>(begin(folder), end(folder))) {
        if (file.extension() != ".mid") continue;
        const Result<PlannedTrack> planned = plan_track(*read_midi(contents_of(file)), {});
        ASSERT_TRUE(planned) << file << planned.error().message;
        EXPECT_EQ(planned->track.choreography->missed.size(), 0U) << file << '\n' << planned->explanation;
        rows << file.stem().string() << ' ' << std::dec << planned->frames_simulated << ' ' << std::hex
             << hash_of_bytes(planned->bytes) << '\n';
    }
    const std::filesystem::path table = project_file("tests/plan/signatures.txt");
    if (std::getenv("SLEDSONG_RENEW_SIGNATURES") != nullptr) std::ofstream(table) << rows.str();
    EXPECT_TRUE(contents_of(table) == rows.str()) << "The rows are now:\n" << rows.str();
}

}  // namespace
}  // namespace sledsong::testing
