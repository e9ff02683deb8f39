#pragma once

#include <concepts>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "json/json.hpp"

namespace sledsong::json {

/// Writes JSON as it goes, with no tree: a long track has too many lines for one. Each object in a list starts a row.
class JsonWriter {
public:
    /// The name must need no escapes.
    JsonWriter& key(std::string_view name);
    void foreign_member(const JsonMember& member);

    void null() { append("null"); }
    void value(bool on) { append(on ? "true" : "false"); }
    void value(double number);  ///< The shortest digits that read back as the same double.
    void value(std::string_view text);
    void value(const char* text) { value(std::string_view(text)); }
    void value(std::integral auto number) { append(std::to_string(number)); }

    void value(const Json& json);

    /// Members or a value that are JSON text already.
    void verbatim(std::string_view text) {
        if (!text.empty()) append(text);
    }

    template <class T>
    void value(const std::optional<T>& maybe) {
        maybe ? value(*maybe) : null();
    }

    void member(std::string_view name, const auto& content) { key(name).value(content); }

    void object(const auto& write_members) {
        open('{');
        write_members();
        close('}');
    }

    void list(const auto& elements, const auto& write_element) {
        open('[');
        for (const auto& element : elements) write_element(element);
        close(']');
    }

    void list(const auto& elements) {
        list(elements, [&](const auto& element) { value(element); });
    }

    void list_of_objects(const auto& elements, const auto& write_members) {
        list(elements, [&](const auto& element) { object([&] { write_members(element); }); });
    }

    /// Hands on what it has so far, if that is much, so that a long text need not be held whole.
    void pass_on(const auto& take) {
        constexpr std::size_t piece_bytes = 1 << 20;
        if (text_.size() < piece_bytes) return;
        // The last letter tells what must come before the next.
        take(std::string_view(text_).substr(0, text_.size() - 1));
        text_.erase(0, text_.size() - 1);
    }

    std::string fragment() && { return std::move(text_); }
    std::string finish() && { return std::move(text_ += '\n'); }

private:
    void separate();
    void append(std::string_view literal);
    void open(char bracket);
    void close(char bracket) { text_ += bracket; }

    std::string text_;
};

}  // namespace sledsong::json
