sledsong_module(track USES sledsong_physics sledsong_settings fmt::fmt nlohmann_json::nlohmann_json)
