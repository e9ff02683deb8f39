sledsong_module(music USES math text LINKS fmt::fmt)
