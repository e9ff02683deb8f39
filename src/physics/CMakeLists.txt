sledsong_module(physics USES sledsong_math)
