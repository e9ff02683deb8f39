sledsong_module(pipeline USES text json track sheet music lyrics theme directions ride scene hearing listen stage scenery plan)
