#include "scene/words/captions.hpp"

#include "scene/easing.hpp"
#include "scene/words/wrapping.hpp"

namespace sledsong::scene {
namespace {

constexpr int most_caption_rows = 6;

}  // namespace

Captions::Captions(std::vector<SungLine> lines, Size size, const Box& free_px)
    : free_px_(free_px),
      middle_px_(size.width_px / 2.0),
      width_px_(std::min(2 * (free_px.high.x - middle_px_), 0.84 * size.width_px)),
      size_px_(68 * dot_px_of(size)) {
    if (!is_tall(size)) free_px_.high.y -= 0.5 * size_px_;
    std::ranges::stable_sort(lines, {}, [](const SungLine& line) { return line.span.from_seconds; });
    std::vector<double> taken_until(most_caption_rows, -1e18);
    for (SungLine& line : lines) {
        Caption caption{std::move(line)};
        const std::string& text = caption.line.text;
        for (const std::string_view row : wrapped(text, width_px_ / size_px_))
            caption.rows.emplace_back(row.data() - text.data(), row.size());
        const int count = std::min<int>(std::ssize(caption.rows), most_caption_rows);
        const auto is_taken = [&](double until) { return until > caption.line.span.from_seconds; };
        const auto rows_from = [&](int under) { return std::span(taken_until).subspan(under, count); };
        while (caption.rows_under + count < most_caption_rows &&
               std::ranges::any_of(rows_from(caption.rows_under), is_taken))
            ++caption.rows_under;
        std::ranges::fill(rows_from(caption.rows_under), caption.line.span.to_seconds);
        captions_.push_back(std::move(caption));
    }
}

double Captions::baseline_px(int rows_under) const { return free_px_.high.y - (0.45 + 1.22 * rows_under) * size_px_; }

std::vector<Cover> Captions::covers() const {
    std::vector<Cover> covers;
    for (const Caption& caption : captions_) {
        const int rows = caption.rows_under + static_cast<int>(caption.rows.size());
        covers.push_back({caption.line.span, 0, baseline_px(rows - 1) - size_px_});
    }
    return covers;
}

void Captions::draw(DrawList& list, const Lettering& lettering, double seconds) const {
    constexpr double easing_seconds = 0.08;
    for (const auto& [line, rows, rows_under] : captions_) {
        const Span span = line.span;
        if (seconds < span.from_seconds || seconds >= span.to_seconds) continue;
        const double come = ease_out(span.from_seconds - 0.03, span.from_seconds + easing_seconds, seconds);
        const double shown = come * ease(span.to_seconds + 0.03, span.to_seconds - easing_seconds, seconds);
        const std::size_t lit_bytes = line.lit_bytes_at(seconds);
        Pen pen(list);
        double width_px = 0;
        for (const auto& [place, size] : rows)
            width_px = std::max(
                width_px,
                std::min(width_px_, 0.9 * size_px_ * likely_width_of(std::string_view(line.text).substr(place, size))));
        lettering.clear(
            pen,
            {{middle_px_ - width_px / 2, baseline_px(rows_under + static_cast<int>(rows.size()) - 1) - 0.9 * size_px_},
             {middle_px_ + width_px / 2, baseline_px(rows_under) + 0.3 * size_px_}},
            0.16 * size_px_, shown);
        for (std::size_t i = 0; i < rows.size(); ++i) {
            const auto [place, size] = rows[i];
            Label label = lettering.label_of(std::string_view(line.text).substr(place, size), shown);
            label.lit_bytes = std::clamp(lit_bytes, place, place + size) - place;
            const double y =
                baseline_px(rows_under + static_cast<int>(rows.size() - 1 - i)) + 0.15 * size_px_ * (1 - come);
            pen.text(std::move(label), {middle_px_, y}, size_px_, width_px_, lettering.unsung(shown));
        }
    }
}

}  // namespace sledsong::scene
