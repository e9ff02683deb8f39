sledsong_module(ride USES math physics track)
