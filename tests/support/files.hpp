#pragma once

#include <gtest/gtest.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>

namespace sledsong::testing {

inline std::string contents_of(const std::filesystem::path& path) {
    const std::ifstream file(path, std::ios::binary);
    EXPECT_TRUE(file.good()) << "cannot open " << path;
    std::ostringstream bytes;
    bytes << file.rdbuf();
    return bytes.str();
}

inline std::filesystem::path project_file(const std::string& relative) {
    return std::filesystem::path(SLEDSONG_SOURCE_DIR) / relative;
}

/// The folder of real songs and rides, which is not part of the project; empty where there is none.
inline std::filesystem::path test_data() {
    const char* folder = std::getenv("SLEDSONG_TEST_DATA");
    return folder == nullptr ? "" : folder;
}

}  // namespace sledsong::testing

#define SKIP_WITHOUT_TEST_DATA() \
    if (::sledsong::testing::test_data().empty()) GTEST_SKIP() << "SLEDSONG_TEST_DATA is not set"
