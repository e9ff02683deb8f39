#include "media/picture.hpp"

#include <gmock/gmock.h>

#include <algorithm>

namespace sledsong::media {
namespace {

using scene::Paint;
using scene::Verb;

constexpr int side_px = 100;
constexpr std::uint32_t white = 0xffffff;

scene::DrawList blank() { return {.size = {side_px, side_px}, .background = {255, 255, 255}}; }

void add_box(scene::DrawList& list, Paint paint, Colour colour, float left, float right) {
    list.shapes.push_back({.paint = paint, .colour = colour, .verb_count = 5});
    list.verbs.insert(list.verbs.end(), {Verb::move, Verb::line, Verb::line, Verb::line, Verb::close});
    list.coordinates.insert(list.coordinates.end(), {left, 0, right, 0, right, side_px, left, side_px});
}

std::vector<std::uint32_t> pixels_of(const scene::DrawList& list) {
    std::vector<std::uint32_t> pixels(side_px * side_px);
    EXPECT_FALSE(rasterise(list, pixels));
    for (std::uint32_t& pixel : pixels) pixel &= white;
    return pixels;
}

scene::DrawList with_label(const std::string& text, float x, scene::Align align) {
    scene::DrawList list = blank();
    list.shapes.push_back({.paint = Paint::text});
    list.labels.push_back({.text = text, .x = x, .baseline_y = 50, .size_px = 20, .most_width_px = 60, .align = align});
    return list;
}

/// The first and last columns that hold ink.
std::pair<int, int> inked_columns(const scene::DrawList& list) {
    const std::vector<std::uint32_t> pixels = pixels_of(list);
    std::pair<int, int> columns{side_px, -1};
    for (int i = 0; i < std::ssize(pixels); ++i) {
        if (pixels[i] != white) columns = {std::min(columns.first, i % side_px), std::max(columns.second, i % side_px)};
    }
    return columns;
}

TEST(Picture, AClipHoldsUntilTheNextAndAnEmptyOneLiftsIt) {
    scene::DrawList list = blank();
    add_box(list, Paint::clip, {}, 0, 10);
    add_box(list, Paint::fill, {255, 0, 0}, 0, 100);
    add_box(list, Paint::clip, {}, 20, 30);
    add_box(list, Paint::fill, {0, 255, 0}, 0, 100);
    list.shapes.push_back({.paint = Paint::clip});
    add_box(list, Paint::fill, {0, 0, 0, 51}, 40, 50);
    const std::vector<std::uint32_t> pixels = pixels_of(list);
    EXPECT_THAT((std::array{pixels[5], pixels[15], pixels[25], pixels[45]}),
                ::testing::ElementsAre(0xff0000, white, 0x00ff00, 0xcccccc));
}

TEST(Picture, AStrokeFollowsItsCurveAndHasRoundCaps) {
    scene::DrawList list = blank();
    list.shapes.push_back({.paint = Paint::stroke, .width_px = 16, .verb_count = 2});
    list.verbs = {Verb::move, Verb::cubic};
    list.coordinates = {20, 20, 20, 100, 80, 100, 80, 20};
    const std::vector<std::uint32_t> pixels = pixels_of(list);
    EXPECT_EQ(pixels[80 * side_px + 50], 0U);
    EXPECT_EQ(pixels[14 * side_px + 20], 0U);
    EXPECT_EQ(pixels[12 * side_px + 12], white);
}

TEST(Picture, ABlendAndAGlowFadeAsTheDrawListSays) {
    scene::DrawList list = blank();
    add_box(list, Paint::blend, {255, 0, 0}, 0, 20);
    list.axes.push_back({0, 0, 0, side_px, {0, 0, 255}});
    list.shapes.push_back({.paint = Paint::glow, .width_px = 30, .verb_count = 1});
    list.verbs.push_back(Verb::move);
    list.coordinates.insert(list.coordinates.end(), {60, 50});
    const std::vector<std::uint32_t> pixels = pixels_of(list);
    EXPECT_NEAR(pixels[25 * side_px + 5] >> 16U, 191, 2);
    EXPECT_NEAR(pixels[25 * side_px + 5] & 255U, 64, 2);
    EXPECT_NEAR(pixels[50 * side_px + 75] & 255U, 255 * (1 - scene::glow_at(0.5)), 10);
    EXPECT_EQ(pixels[50 * side_px + 93], white);
}

TEST(Picture, ALabelIsAlignedOnItsPlace) {
    EXPECT_NEAR(inked_columns(with_label("HH", 50, scene::Align::left)).first, 51, 2);
    EXPECT_NEAR(inked_columns(with_label("HH", 50, scene::Align::right)).second, 48, 2);
    const auto [left, right] = inked_columns(with_label("HH", 50, scene::Align::centre));
    EXPECT_NEAR(left + right, 99, 2);
}

TEST(Picture, AnyLabelFillsButKeepsToItsWidth) {
    for (const std::string& text : {std::string("Für Elise"), std::string(100'000, 'x'), std::string("<b>\xff\n&</i>"),
                                    std::string("שלום עולם שלום עולם שלום עולם")}) {
        const auto [left, right] = inked_columns(with_label(text, 50, scene::Align::centre));
        EXPECT_NEAR(left, 24, 5) << text.substr(0, 20);
        EXPECT_NEAR(right, 75, 5) << text.substr(0, 20);
    }
}

}  // namespace
}  // namespace sledsong::media
