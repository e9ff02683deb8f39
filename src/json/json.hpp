#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "sledsong/result.hpp"

/// All our use of nlohmann-json, whose accessors throw and whose header is slow to compile.
namespace sledsong::json {

inline constexpr std::size_t deepest_nesting = 32;
inline constexpr std::size_t most_kept_values = 4'000'000;

struct JsonMember;

struct Json {
    using List = std::vector<Json>;
    using Object = std::vector<JsonMember>;

    std::variant<std::monostate, bool, double, std::string, List, Object> value;
};

struct JsonMember {
    std::string key;
    Json json;
};

/// Takes each element of one top-level list as it is parsed, so that the list is never held. An error ends the parse.
struct ListStream {
    std::string_view key;
    std::function<std::optional<Error>(const Json& element)> take;
};

/// The streamed lists come back empty.
Result<Json> parse_json(std::string_view text, const std::vector<ListStream>& streams = {});

/// For a file that people write, which may have comments.
Result<Json> parse_commented_json(std::string_view text);

/// In quotes and escaped. Bytes that are not UTF-8 become U+FFFD.
std::string json_string(std::string_view text);

}  // namespace sledsong::json
