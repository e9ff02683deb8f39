sledsong_module(plan USES math physics track stage)
