#include "endings.hpp"

#include <fmt/core.h>

#include <array>
#include <filesystem>

#include "paths.hpp"
#include "text/text.hpp"

namespace sledsong::cli {
namespace {

struct KnownEndings {
    Contents contents;
    std::string_view endings;  ///< Each is followed by a space.
    std::string_view meaning;
};

constexpr auto known_endings = std::to_array<KnownEndings>({
    {Contents::track, ".json .trk ", "a track, which sledsong plan and sledsong convert save"},
    {Contents::cue_sheet, ".csv .tsv ", "a cue sheet, which sledsong cues saves"},
    {Contents::video, ".mp4 .webm .mkv .mov .avi .m4v .mpg .mpeg .wmv .flv .ogv .gif ",
     "a video, which sledsong render makes as .mp4, .webm, .mov or .gif"},
    {Contents::picture, ".png .svg .jpg .jpeg .webp .bmp .tif .tiff .pdf ",
     "a picture, which sledsong render makes as .png or .svg"},
    {Contents::model, ".glb .gltf .obj .stl .fbx ", "a 3D model, which sledsong coaster makes as .glb"},
    {Contents::midi, ".mid .midi .kar .rmi .smf ", "a MIDI file, which Sledsong only reads"},
    {Contents::sound, ".wav .flac .mp3 .ogg .oga .opus .m4a .aac .aif .aiff .wma .mka ",
     "sound, which sledsong plan --bundle saves as .ogg"},
    {Contents::other, ".sf2 .sf3 .sol .lrc .srt .vtt .abc .mscz .mxl .musicxml .xls .xlsx .ods .zip .gz .html ",
     "a format that Sledsong does not write"},
});

std::string ending_of(const std::string& path) { return text::folded(path_named(path).extension().string()); }

const KnownEndings* known_as(const std::string& ending) {
    for (const KnownEndings& known : known_endings) {
        if (!ending.empty() && known.endings.find(ending + ' ') != std::string_view::npos) return &known;
    }
    return nullptr;
}

}  // namespace

std::optional<Error> check_ending(const std::string& path, Contents written) {
    const KnownEndings* known = known_as(ending_of(path));
    if (known == nullptr || known->contents == written) return std::nullopt;
    return wrong_ending(path, written == Contents::track ? ".track.json or .trk" : ".csv");
}

Error wrong_ending(const std::string& path, std::string_view allowed) {
    Error error{fmt::format("the output's name must end in {}", allowed)};
    const std::string ending = ending_of(path);
    if (const KnownEndings* known = known_as(ending))
        error.message += fmt::format("; {} means {}", ending, known->meaning);
    return error;
}

}  // namespace sledsong::cli
