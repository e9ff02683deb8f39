#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace sledsong::directions {

/// Takes the pieces of one typed line from its front. Each call that finds nothing takes nothing.
class LineScanner {
public:
    explicit LineScanner(std::string_view line) : rest_(line) {}

    std::string_view rest() const { return rest_; }
    /// Only a comment is left, if that.
    bool is_done() const { return rest_.empty() || rest_.starts_with('#'); }

    void skip_spaces();
    /// Spaces, and whatever else people put between a line's pieces.
    void skip_separators();
    /// In any letter case.
    bool take(std::string_view text);
    bool take_dash();

    /// Seconds, M:SS or H:MM:SS, with a decimal point or comma. Not a number, if it is out of range.
    std::optional<double> take_time();
    /// Letters and hyphens, or else whatever stands before the next space.
    std::string take_word();
    /// What stands between quotation marks of any kind. Without a closing one, it is the rest of the line.
    std::optional<std::string> take_quoted();
    /// Up to the next space or semicolon.
    std::string take_value();
    std::string take_rest();

private:
    bool take_any(const auto& choices);
    bool is_at_space() const;

    std::string_view rest_;
};

}  // namespace sledsong::directions
