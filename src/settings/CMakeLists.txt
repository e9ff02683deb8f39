sledsong_module(settings USES fmt::fmt)
