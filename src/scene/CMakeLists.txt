sledsong_module(scene USES sledsong_directions sledsong_ride fmt::fmt)
