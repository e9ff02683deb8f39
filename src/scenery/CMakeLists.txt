sledsong_module(scenery USES math text music ride scene LINKS sledsong::utf8)

file(READ hershey/futural.jhf font)
file(CONFIGURE OUTPUT font.inc CONTENT "R\"hershey(@font@)hershey\"\n" @ONLY)
target_include_directories(sledsong_scenery PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
