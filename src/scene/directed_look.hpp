#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "scene/look.hpp"
#include "sledsong/track.hpp"

namespace sledsong::scene {

/// What directions ask of the picture, in ride time. Where two overlap, the later holds.
class DirectedLook {
public:
    template <class Value>
    struct Spell {
        Span span;
        Value value;
    };

    DirectedLook() = default;
    DirectedLook(std::span<const Direction> directions, double music_start_seconds);
    explicit DirectedLook(const std::optional<Choreography>& choreography);

    theme::SharedTheme theme_at(double seconds, theme::SharedTheme usual) const;
    Viewpoint viewpoint_at(double seconds, Viewpoint usual) const;
    double zoom_at(double seconds) const;

    /// The last time up to this one at which a theme began or ended.
    std::optional<double> theme_change_before(double seconds) const;
    std::span<const Spell<theme::SharedTheme>> themes() const { return themes_; }
    std::span<const Spell<std::string>> captions() const { return captions_; }

private:
    std::vector<Spell<theme::SharedTheme>> themes_;
    std::vector<Spell<Viewpoint>> viewpoints_;
    std::vector<Spell<double>> zooms_;
    std::vector<Spell<std::string>> captions_;
};

}  // namespace sledsong::scene
