add_executable(released_program program.cpp)
target_link_libraries(released_program PRIVATE sledsong::sledsong)
set_target_properties(released_program PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
add_test(NAME Released.Program COMMAND released_program WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})

# A program may choose a locale, and the library must read numbers as before.
add_test(NAME Released.MakeGermanLocale COMMAND localedef -i de_DE -f ISO-8859-1 ${CMAKE_CURRENT_BINARY_DIR}/comma)
add_test(NAME Released.ProgramWithDecimalComma COMMAND released_program comma
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
set_tests_properties(Released.MakeGermanLocale PROPERTIES FIXTURES_SETUP comma_locale)
set_tests_properties(Released.ProgramWithDecimalComma PROPERTIES
    FIXTURES_REQUIRED comma_locale ENVIRONMENT LOCPATH=${CMAKE_CURRENT_BINARY_DIR})
