sledsong_module(track USES math text json physics settings LINKS fmt::fmt)
