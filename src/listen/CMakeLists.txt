sledsong_module(listen USES text music)
