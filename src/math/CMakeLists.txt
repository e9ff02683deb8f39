sledsong_module(math)
