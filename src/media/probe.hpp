#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "sledsong/result.hpp"

namespace sledsong::media {

struct SoundStream {
    int channel_count = 0;
    bool preferred = false;  ///< The file marks it as the one to play.
};

/// What a file says of itself.
struct Probed {
    std::string title;
    std::string artist;
    std::vector<SoundStream> streams;
};

/// An error of the kind `bad_input` has ffprobe's own cause as its message.
Result<Probed> probe(const std::filesystem::path& path);

}  // namespace sledsong::media
