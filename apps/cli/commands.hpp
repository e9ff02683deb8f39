#pragma once

#include <string>
#include <utility>
#include <vector>

#include "console.hpp"
#include "settings/table.hpp"

/// What each command was asked. Only main.cpp knows CLI11, whose header is slow to compile.
namespace sledsong::cli {

struct PlanRequest {
    std::string song_path;
    std::string output_path;  ///< Empty to name it after the song.
    std::string preset = "default";
    std::vector<std::pair<const settings::Setting*, std::string>> typed_settings;
    int threads = 0;  ///< 0 for one a core.
    bool no_simd = false;
    bool json = false;
};

struct CheckRequest {
    std::string track_path;
    bool json = false;
    bool hashes = false;
};

struct InfoRequest {
    std::string song_path;
    bool json = false;
};

ExitStatus run_plan(const PlanRequest& request);
ExitStatus run_check(const CheckRequest& request);
ExitStatus run_info(const InfoRequest& request);

}  // namespace sledsong::cli
