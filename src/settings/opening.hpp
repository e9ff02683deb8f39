#pragma once

namespace sledsong::settings {

/// What a video that opens cold shows before the first hit.
inline constexpr int cold_lead_frames = 8;

}  // namespace sledsong::settings
