#pragma once

#include <array>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "console.hpp"
#include "settings/table.hpp"

/// What each command was asked. Only main.cpp knows CLI11, whose header is slow to compile.
namespace sledsong::cli {

/// A flag's text, if it was given.
using Typed = std::optional<std::string>;

/// Every file that the command line names to be read. No output may replace one.
using Inputs = std::vector<std::string>;

struct PlanningFlags {
    std::string preset = "default";
    std::vector<std::pair<const settings::Setting*, std::string>> typed_settings;
    Typed cues_path;
    Typed directions_path;
    Typed lyrics_path;
    Typed text_encoding;
    Typed tuning;
    int threads = 0;  ///< 0 for one a core.
    bool no_simd = false;
};

struct PlanRequest {
    std::string song_path;
    std::string output_path;  ///< Empty to name it after the song.
    Typed bundle_path;
    Typed audio_path;
    Typed soundfont_path;
    PlanningFlags planning;
    bool json = false;
    bool explain = false;
};

struct CuesRequest {
    std::string song_path;
    std::string output_path;  ///< Empty to name it after the song.
    PlanningFlags planning;
    bool force = false;
};

/// Each is a flag, and a colour of a theme.
inline constexpr auto garments = std::to_array<std::string_view>({"jacket", "trousers", "scarf", "hat", "sled"});

struct RenderRequest {
    std::string input_path;
    std::string output_path;  ///< Empty for an MP4 named after the input.
    PlanningFlags planning;
    Typed size;
    Typed theme;
    Typed view;
    std::string quality = "usual";
    Typed physics;
    Typed zoom;
    Typed title;
    Typed title_place;
    Typed title_time;
    Typed words;
    std::array<Typed, garments.size()> clothes;
    Typed face_path;
    Typed background;
    Typed at;
    Typed sheet;
    Typed fps;
    Typed song_path;
    Typed soundfont_path;
    Typed audio_path;
    Typed audio_offset;
    bool no_trail = false;
    bool show_boost = false;
    bool show_guide = false;
    bool strip = false;
    bool no_credit = false;
    bool reduced_motion = false;
    bool no_title = false;
    bool no_fade = false;
};

struct CoasterRequest {
    RenderRequest render;  ///< With no input for a classic track.
    Typed classic;
    Typed p;
    Typed q;
};

struct ConvertRequest {
    std::string track_path;
    std::string output_path;
    Typed physics;
};

struct CheckRequest {
    std::string track_path;
    Typed physics;
    bool json = false;
    bool hashes = false;
};

struct InfoRequest {
    std::string song_path;
    Typed text_encoding;
    bool json = false;
};

struct ServeRequest {
    int port = 7533;  ///< 0 for any free one.
};

ExitStatus run_plan(const PlanRequest& request, const Inputs& inputs);
ExitStatus run_cues(const CuesRequest& request, const Inputs& inputs);
ExitStatus run_render(const RenderRequest& request, const Inputs& inputs);
ExitStatus run_coaster(const CoasterRequest& request, const Inputs& inputs);
ExitStatus run_convert(const ConvertRequest& request, const Inputs& inputs);
ExitStatus run_check(const CheckRequest& request);
ExitStatus run_info(const InfoRequest& request);
ExitStatus run_figures();
ExitStatus run_themes(const Typed& name);
ExitStatus run_serve(const ServeRequest& request);

}  // namespace sledsong::cli
