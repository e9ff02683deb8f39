sledsong_module(json LINKS fmt::fmt nlohmann_json::nlohmann_json)
