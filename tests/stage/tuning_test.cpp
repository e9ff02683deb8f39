#include "stage/tuning.hpp"

#include <gmock/gmock.h>

#include <string>

namespace sledsong::stage {
namespace {

using ::testing::HasSubstr;

std::string fault_in_tuning(const std::string& changes) {
    const Result<Tuning> tuning = tuning_with(changes);
    return tuning ? "" : tuning.error().message;
}

TEST(Tuning, ChangesOnlyWhatIsNamed) {
    const Result<Tuning> tuning = tuning_with(" rounds = 5,,Tilt_Error=0.3, ");
    ASSERT_TRUE(tuning) << tuning.error().message;
    EXPECT_EQ(tuning->rounds, 5);
    EXPECT_EQ(tuning->tilt_error, 0.3);
    EXPECT_EQ(tuning->parents, Tuning{}.parents);
    EXPECT_EQ(tuning_with("")->rounds, Tuning{}.rounds);
}

TEST(Tuning, TakesEachOfItsOwnNumbers) {
#define SLEDSONG_ITEM(name, value) #name "=" #value ","
    EXPECT_EQ(fault_in_tuning(SLEDSONG_TUNING(SLEDSONG_ITEM)), "");
#undef SLEDSONG_ITEM
}

TEST(Tuning, RefusesAnUnknownNameAndListsTheKnown) {
    EXPECT_THAT(fault_in_tuning("rounds=4,ronds=4"), HasSubstr("no number \"ronds\""));
    EXPECT_THAT(fault_in_tuning("=4"), HasSubstr("tilt_error"));
}

TEST(Tuning, RefusesAValueThatCouldStallTheSearch) {
    for (const std::string value : {"", "=", "=many", "=0", "=-3", "=1e9", "=nan", "=inf"})
        EXPECT_THAT(fault_in_tuning("rounds" + value), HasSubstr("rounds must be a number from")) << value;
}

}  // namespace
}  // namespace sledsong::stage
