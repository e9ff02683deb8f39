#pragma once

#include <string>
#include <string_view>

#include "sledsong/convert.hpp"

namespace sledsong::pipeline {

/// A planned track, to be finished elsewhere with an audio file that starts when the ride does.
struct Bundle {
    std::string json;
    std::string trk;
    std::string note;
};

/// A name that every program and file system takes for the bundle's files, without an ending.
std::string bundle_name(std::string_view name);

Result<Bundle> bundle_of(Track track, std::string_view name, std::string_view audio_ending);

}  // namespace sledsong::pipeline
