sledsong_module(settings USES text LINKS fmt::fmt)
