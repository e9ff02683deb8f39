sledsong_module(sheet USES text json settings track)
