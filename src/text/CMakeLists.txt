sledsong_module(text LINKS sledsong::utf8)
