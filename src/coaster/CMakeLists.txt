sledsong_module(coaster USES math text settings directions ride scene stage pipeline)
