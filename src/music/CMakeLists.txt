sledsong_module(music USES sledsong_math fmt::fmt)
