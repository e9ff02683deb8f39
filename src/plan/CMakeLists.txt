sledsong_module(plan USES sledsong_cues sledsong_track)
