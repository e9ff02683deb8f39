sledsong_module(ride USES sledsong_track)
