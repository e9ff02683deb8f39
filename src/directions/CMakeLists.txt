sledsong_module(directions USES text settings track music theme)
