sledsong_module(listen USES sledsong_music)
