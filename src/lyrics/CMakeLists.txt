sledsong_module(lyrics USES text music LINKS sledsong::utf8)
