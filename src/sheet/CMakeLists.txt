sledsong_module(sheet USES sledsong_track)
