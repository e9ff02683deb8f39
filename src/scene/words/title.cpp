#include "scene/words/title.hpp"

#include "scene/easing.hpp"
#include "scene/words/wrapping.hpp"

namespace sledsong::scene {
namespace {

constexpr double title_row_pitch = 1.14;
constexpr double credit_share = 0.38;

Align align_of(TitlePlace place) {
    if (place == TitlePlace::top_left || place == TitlePlace::bottom_left) return Align::left;
    return place == TitlePlace::top_right || place == TitlePlace::bottom_right ? Align::right : Align::centre;
}

}  // namespace

Title::Title(const std::string& title, std::string credit, Size size, const Box& free_px, const Look& look,
             double first_seconds)
    : credit_(look.credit ? std::move(credit) : ""),
      span_{first_seconds + look.title_span.from_seconds, first_seconds + look.title_span.to_seconds},
      from_the_start_(look.title_span.from_seconds <= 0),
      closes_(look.closing_title),
      at_foot_(look.title_place >= TitlePlace::bottom),
      align_(align_of(look.title_place)) {
    constexpr std::size_t most_title_bytes = 480;
    if (!look.title || title.empty()) return;
    const double dot_px = dot_px_of(size);
    const double margin_px = (is_tall(size) ? 16 : 72) * dot_px;
    const double middle_px = size.width_px / 2.0;
    const Box room = free_px.grown(-margin_px);
    width_px_ = align_ == Align::centre ? 2 * (room.high.x - middle_px) : room.size().x;
    if (!is_tall(size)) width_px_ *= 0.8;

    // One that stays up is smaller, and so is a long one.
    std::size_t bytes = std::min(title.size(), most_title_bytes);
    while (bytes < title.size() && !starts_letter(title[bytes])) ++bytes;
    const std::string_view text = std::string_view(title).substr(0, bytes);
    const auto most_rows = [&] { return is_tall(size) && size_px_ < 84 * dot_px ? 3U : 2U; };
    size_px_ = (span_.to_seconds - span_.from_seconds > 10 ? 78 : 104) * dot_px;
    while (size_px_ > 44 * dot_px && wrapped(text, width_px_ / size_px_).size() > most_rows()) size_px_ *= 0.92;
    for (const std::string_view row : wrapped(text, width_px_ / size_px_)) rows_.emplace_back(row);

    height_px_ =
        size_px_ * (title_row_pitch * static_cast<double>(rows_.size()) + (credit_.empty() ? 0 : 1.7 * credit_share));
    top_px_ = {align_ == Align::left    ? room.low.x
               : align_ == Align::right ? room.high.x
                                        : middle_px,
               at_foot_                                 ? room.high.y - height_px_
               : look.title_place == TitlePlace::centre ? mix(room.low.y, room.high.y - height_px_, 0.4)
                                                        : room.low.y};
}

std::optional<Cover> Title::cover() const {
    if (rows_.empty()) return std::nullopt;
    return at_foot_ ? Cover{span_, 0, top_px_.y} : Cover{span_, top_px_.y + height_px_, 1e9};
}

Box Title::box_px() const {
    if (rows_.empty()) return {};
    double width_px = 0;
    for (const std::string& row : rows_)
        width_px = std::max(width_px, std::min(width_px_, likely_width_of(row) * size_px_));
    const Vec2 low = top_px_ - Vec2{align_ == Align::left ? 0 : align_ == Align::right ? width_px : width_px / 2, 0};
    return {low, low + Vec2{width_px, height_px_}};
}

double Title::opacity_at(double seconds, double revealed) const {
    if (rows_.empty()) return 0;
    // It is whole in the first frame, which is often a video's thumbnail.
    const double easing_seconds = std::min(0.45, (span_.to_seconds - span_.from_seconds) / 4);
    const double age = seconds - span_.from_seconds;
    const double opening = (from_the_start_ && age >= 0 ? 1 : ease(0, easing_seconds, age)) *
                           ease(0, easing_seconds, span_.to_seconds - seconds);
    return std::max(opening, closes_ ? ease(0.8, 1, revealed) : 0);
}

void Title::draw(DrawList& list, const Lettering& lettering, double opacity) const {
    if (opacity == 0) return;
    const Colour ink = faded(lettering.palette.ink, opacity);
    Pen pen(list);
    Vec2 baseline = top_px_ + Vec2{0, size_px_ * (0.86 - 0.12 * (1 - opacity))};
    for (const std::string& row : rows_) {
        pen.text(lettering.label_of(row, opacity, align_), baseline, size_px_, width_px_, ink);
        baseline.y += title_row_pitch * size_px_;
    }
    if (credit_.empty()) return;
    baseline.y += size_px_ * (1.85 * credit_share - title_row_pitch);
    pen.text(lettering.label_of(credit_, opacity, align_), baseline, credit_share * size_px_, width_px_, ink);
}

}  // namespace sledsong::scene
