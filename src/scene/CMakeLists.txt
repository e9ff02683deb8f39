sledsong_module(scene USES math text settings theme directions ride LINKS fmt::fmt)
