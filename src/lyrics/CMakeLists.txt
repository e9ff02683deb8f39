sledsong_module(lyrics USES sledsong_music)
