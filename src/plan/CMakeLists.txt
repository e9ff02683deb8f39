sledsong_module(plan USES sledsong_stage sledsong_track)
