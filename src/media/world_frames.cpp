#include "media/world_frames.hpp"

#include "media/picture.hpp"

namespace sledsong::media {

FrameSource frames_of(Canvas& canvas, const coaster::Film& film, const scene::Look& look) {
    return [&canvas, from_seconds = film.span.from_seconds, has_alpha = look.is_transparent(),
            captions = coaster::Captions(film, canvas.size(), look), view = coaster::View{},
            list = scene::DrawList{}](double seconds, std::span<std::uint32_t> pixels) mutable {
        const double ride_seconds = from_seconds + seconds + rounding_seconds;
        canvas.world().view_at(ride_seconds, canvas.framing(), view);
        if (auto fault = canvas.draw(view, pixels)) return fault;
        // A direction may cut to 3D in a video that has alpha.
        if (has_alpha) std::ranges::for_each(pixels, [](std::uint32_t& pixel) { pixel |= 0xff000000U; });
        captions.draw(canvas.world(), ride_seconds, list);
        return lay_over(list, pixels);
    };
}

}  // namespace sledsong::media
