#include "json/json.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>

namespace sledsong::json {
namespace {

/// Names what people put in JSON by hand and linerider.com refuses. `stop` is the byte at which the parser gave up.
std::string mistake_at(std::string_view text, std::size_t stop) {
    const std::string_view before = text.substr(0, stop);
    const std::size_t last = before.find_last_not_of(" \t\r\n");
    const bool after_comma = last != std::string_view::npos && text[last] == ',';
    if (after_comma && (text[stop] == '}' || text[stop] == ']')) return "a comma before a closing bracket";
    if (text[stop] == '/' || text[stop] == '#') return "a comment";
    constexpr std::string_view separators = " \t\r\n,:[]{}";
    const std::string_view word = text.substr(before.find_last_of(separators) + 1, 24);
    return "unexpected " + json_string(word.substr(0, word.find_first_of(separators, 1)));
}

class TreeBuilder final : public nlohmann::json::json_sax_t {
public:
    TreeBuilder(std::string_view text, const std::vector<ListStream>& streams) : text_(text), streams_(&streams) {}

    Result<Json> result() && {
        if (error_) return std::move(*error_);
        return std::move(root_);
    }

    bool null() override { return add({}); }
    bool boolean(bool on) override { return add({on}); }
    bool number_integer(number_integer_t number) override { return add({static_cast<double>(number)}); }
    bool number_unsigned(number_unsigned_t number) override { return add({static_cast<double>(number)}); }
    bool number_float(double number, const std::string& /*text*/) override { return add({number}); }
    bool string(std::string& text) override { return add({text}); }
    bool binary(binary_t& /*bytes*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return open({Json::Object{}}, nullptr); }
    bool start_array(std::size_t /*size*/) override { return open({Json::List{}}, stream_here()); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(std::string& name) override {
        open_.back().key = name;
        if (stream_here() == nullptr) return true;
        const bool repeated =
            std::ranges::count(std::get<Json::Object>(open_[0].json.value), name, &JsonMember::key) > 0;
        return !repeated || fail(fmt::format("{} is given twice", name));
    }

    bool parse_error(std::size_t bytes_read, const std::string& token, const nlohmann::json::exception& why) override {
        constexpr int number_overflow = 406;
        const std::string_view read = text_.substr(0, bytes_read);
        const std::string where = fmt::format("{}{}line {}, column {}", place(), place().empty() ? "" : ", ",
                                              std::ranges::count(read, '\n') + 1, read.size() - (read.rfind('\n') + 1));
        if (why.id == number_overflow) return fail(fmt::format("{:.24} is not a finite number ({})", token, where));
        if (bytes_read > text_.size()) return fail(fmt::format("the JSON is cut short ({})", where));
        if (std::string_view(why.what()).find("UTF-8") != std::string_view::npos) {
            return fail(fmt::format("the text is not UTF-8 ({})", where));
        }
        return fail(fmt::format("not valid JSON: {} ({})", mistake_at(text_, bytes_read - 1), where));
    }

private:
    /// A list or object that has not ended yet.
    struct Open {
        Json json;
        const ListStream* stream = nullptr;
        std::size_t kept_before = 0;
        std::size_t count = 0;
        std::string key;  ///< Of the member that is being read.
    };

    const ListStream* stream_here() const {
        if (open_.size() != 1) return nullptr;
        const auto stream = std::ranges::find(*streams_, open_[0].key, &ListStream::key);
        return stream == streams_->end() ? nullptr : &*stream;
    }

    bool open(Json json, const ListStream* stream) {
        if (open_.size() == deepest_nesting)
            return fail(fmt::format("the JSON is nested over {} deep", deepest_nesting));
        open_.push_back({.json = std::move(json), .stream = stream, .kept_before = kept_});
        return true;
    }

    bool close() {
        Json json = std::move(open_.back().json);
        open_.pop_back();
        return add(std::move(json));
    }

    bool add(Json json) {
        if (open_.empty()) {
            root_ = std::move(json);
            return true;
        }
        Open& parent = open_.back();
        ++parent.count;
        if (parent.stream != nullptr) {
            kept_ = parent.kept_before;
            error_ = parent.stream->take(json);
            return !error_;
        }
        if (auto* list = std::get_if<Json::List>(&parent.json.value)) {
            list->push_back(std::move(json));
        } else {
            std::get<Json::Object>(parent.json.value).push_back({std::exchange(parent.key, {}), std::move(json)});
        }
        return ++kept_ <= most_kept_values ||
               fail(fmt::format("it holds over {} JSON values besides its lines", most_kept_values));
    }

    /// "lines[3].x1"
    std::string place() const {
        std::string path;
        for (const Open& level : open_) {
            if (std::holds_alternative<Json::List>(level.json.value)) {
                path += fmt::format("[{}]", level.count);
            } else if (!level.key.empty()) {
                path += fmt::format("{}{:.40}", path.empty() ? "" : ".", level.key);
            }
        }
        return path;
    }

    bool fail(std::string message) {
        error_ = Error{std::move(message)};
        return false;
    }

    std::string_view text_;
    const std::vector<ListStream>* streams_;
    std::vector<Open> open_;
    std::size_t kept_ = 0;
    Json root_;
    std::optional<Error> error_;
};

Result<Json> tree_of(std::string_view text, const std::vector<ListStream>& streams, bool with_comments) {
    TreeBuilder builder(text, streams);
    nlohmann::json::sax_parse(text, &builder, nlohmann::json::input_format_t::json, true, with_comments);
    return std::move(builder).result();
}

}  // namespace

Result<Json> parse_json(std::string_view text, const std::vector<ListStream>& streams) {
    return tree_of(text, streams, false);
}

Result<Json> parse_commented_json(std::string_view text) { return tree_of(text, {}, true); }

std::string json_string(std::string_view text) {
    return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace sledsong::json
