#pragma once

#include <algorithm>
#include <vector>

#include "math/box.hpp"
#include "scene/draw_list.hpp"
#include "scene/look.hpp"

namespace sledsong::testing {

inline const theme::Palette& paper() { return theme::named("paper")->palettes.front(); }
inline const theme::Palette& night() { return theme::named("night")->palettes.front(); }

inline scene::Look on_paper(scene::Look look = {}) {
    look.theme = theme::named("paper");
    return look;
}

inline std::vector<std::string> texts_of(const scene::DrawList& list) {
    std::vector<std::string> texts(list.labels.size());
    std::ranges::transform(list.labels, texts.begin(), &scene::Label::text);
    return texts;
}

/// A shape with its own verbs and points.
struct Drawn {
    scene::Shape shape;
    std::vector<scene::Verb> verbs;
    std::vector<Vec2> points;

    Box box() const {
        Box box;
        for (const Vec2 point : points) box.include(point);
        return box;
    }
};

inline std::vector<Drawn> shapes_of(const scene::DrawList& list) {
    std::vector<Drawn> shapes;
    std::size_t verb = 0;
    std::size_t coordinate = 0;
    for (const scene::Shape& shape : list.shapes) {
        Drawn& drawn = shapes.emplace_back(Drawn{.shape = shape});
        while (drawn.verbs.size() < shape.verb_count) {
            const scene::Verb next = drawn.verbs.emplace_back(list.verbs.at(verb++));
            const int count = next == scene::Verb::cubic ? 3 : next == scene::Verb::close ? 0 : 1;
            for (int i = 0; i < count; ++i, coordinate += 2)
                drawn.points.push_back({list.coordinates.at(coordinate), list.coordinates.at(coordinate + 1)});
        }
    }
    return shapes;
}

inline std::vector<Drawn> shapes_in(const scene::DrawList& list, Colour colour) {
    std::vector<Drawn> shapes = shapes_of(list);
    std::erase_if(shapes, [&](const Drawn& drawn) { return drawn.shape.colour != colour; });
    return shapes;
}

}  // namespace sledsong::testing
