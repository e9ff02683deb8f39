sledsong_module(hearing USES math LINKS fmt::fmt)

# The fitted networks are built in.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ear.weights)
file(READ ear.weights digits HEX)
string(REGEX REPLACE ".." "\\\\x\\0" escaped "${digits}")
file(CONFIGURE OUTPUT ear.inc CONTENT "\"@escaped@\"sv\n" @ONLY)
target_include_directories(sledsong_hearing PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

if(SLEDSONG_SANITIZE)
    # Instrumented, it would take most of the tests' time.
    set_property(SOURCE product.cpp APPEND PROPERTY COMPILE_OPTIONS -fno-sanitize=all -O2)
endif()
