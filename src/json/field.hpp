#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "json/json.hpp"

namespace sledsong::json {

/// A place in a JSON file, which may hold nothing. Reading it as the wrong type gives a harmless value and records
/// the first such fault, so a reader runs straight through and looks once at the end. A field must not outlive the one
/// that it came from.
class Field {
public:
    Field(const Json& root, std::optional<Error>& fault) : json_(&root), fault_(&fault) {}

    /// An element of a top-level list that is being streamed.
    Field(const Json& element, std::string_view list_key, std::size_t index, std::optional<Error>& fault)
        : json_(&element), key_(list_key), index_(index), fault_(&fault) {}

    Field operator[](std::string_view key) const;
    Field at(std::size_t index) const;

    /// Neither missing nor null.
    bool given() const { return json_ != nullptr && !std::holds_alternative<std::monostate>(json_->value); }

    /// Null where it holds another type. This records no fault.
    template <class T>
    const T* peek() const {
        return json_ == nullptr ? nullptr : std::get_if<T>(&json_->value);
    }

    double number(double least, double most) const;
    std::int32_t whole_number(std::int32_t least = std::numeric_limits<std::int32_t>::min(),
                              std::int32_t most = std::numeric_limits<std::int32_t>::max()) const;
    std::string text() const;

    // Each of these gives the fallback where nothing is given.
    double number_or(double fallback) const;
    std::int32_t whole_number_or(std::int32_t fallback) const { return given() ? whole_number() : fallback; }
    std::string text_or_empty() const { return given() ? text() : ""; }
    bool flag_or(bool fallback) const;  ///< True, false, 1 or 0.
    std::size_t list_size() const;

    /// The text of its members but those named, in order of their names.
    std::string members_but(std::span<const std::string_view> known) const;

    bool has_fault() const { return fault_->has_value(); }

    /// Records "PLACE complaint".
    void refuse(std::string_view complaint) const;

    /// Records that it is missing, or is not what it must be.
    void expect(std::string_view wanted) const;

private:
    std::string place() const;

    const Json* json_;
    const Field* parent_ = nullptr;
    std::string_view key_;
    std::optional<std::size_t> index_;
    std::optional<Error>* fault_;
};

}  // namespace sledsong::json
