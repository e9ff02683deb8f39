sledsong_module(lyrics USES sledsong_music utf8cpp)
