sledsong_module(coaster USES sledsong_pipeline)
