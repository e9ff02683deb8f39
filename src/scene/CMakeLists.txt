sledsong_module(scene USES sledsong_ride fmt::fmt)
