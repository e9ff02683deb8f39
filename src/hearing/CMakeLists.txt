sledsong_module(hearing USES sledsong_math fmt::fmt)
