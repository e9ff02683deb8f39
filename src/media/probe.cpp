#include "media/probe.hpp"

#include <array>

#include "json/field.hpp"
#include "media/ffmpeg.hpp"
#include "text/text.hpp"

namespace sledsong::media {
namespace {

/// Formats differ in the letter case of their tags.
std::string tag_in(const json::Field& owner, std::string_view name) {
    const auto* tags = owner["tags"].peek<json::Json::Object>();
    if (tags == nullptr) return {};
    for (const json::JsonMember& tag : *tags) {
        const auto* text = std::get_if<std::string>(&tag.json.value);
        if (text != nullptr && text::lower_case(tag.key) == name) return text::printable(*text);
    }
    return {};
}

Probed probed_from(const json::Field& root) {
    const json::Field format = root["format"];
    const json::Field streams = root["streams"];
    // Only Ogg keeps the song's tags in its stream. Elsewhere a stream's title is such as "Stereo".
    const json::Field tagged = format["format_name"].text_or_empty() == "ogg" ? streams.at(0) : format;
    Probed probed{tag_in(tagged, "title"), tag_in(tagged, "artist")};
    if (probed.artist.empty()) probed.artist = tag_in(tagged, "album_artist");
    for (std::size_t i = 0; i < streams.list_size(); ++i) {
        const json::Field stream = streams.at(i);
        probed.streams.push_back(
            {stream["channels"].whole_number_or(0), stream["disposition"]["default"].flag_or(false)});
    }
    return probed;
}

}  // namespace

Result<Probed> probe(const std::filesystem::path& path) {
    Result<Ffmpeg> prober = Ffmpeg::start_probe(
        {"-protocol_whitelist", "file", "-select_streams", "a", "-of", "json", "-show_entries",
         "format=format_name:format_tags:stream=channels:stream_tags:stream_disposition=default", file_argument(path)});
    if (!prober) return prober.error();
    std::string text;
    std::array<char, 4096> chunk{};
    while (const std::size_t count = prober->receive(std::as_writable_bytes(std::span(chunk))))
        text.append(chunk.data(), count);
    if (const auto fault = prober->finish()) return Error{fault->message};
    const Result<json::Json> json = json::parse_json(text);
    if (!json) return json.error();
    // Whatever is missing has a harmless value.
    std::optional<Error> unheeded;
    return probed_from(json::Field(*json, unheeded));
}

}  // namespace sledsong::media
