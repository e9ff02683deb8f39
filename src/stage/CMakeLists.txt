sledsong_module(stage USES math text physics settings track music directions ride listen)
