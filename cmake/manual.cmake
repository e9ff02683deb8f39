# Fills TEMPLATE with each command's own help, so that the manual page cannot fall behind the flags.
foreach(command plan cues render coaster check convert info serve)
    execute_process(COMMAND ${PROGRAM} ${command} --help OUTPUT_VARIABLE help COMMAND_ERROR_IS_FATAL ANY)
    string(REPLACE "\\" "\\e" help "${help}")
    string(REPLACE "-" "\\-" help "${help}")
    # A flag and its meaning become a tagged paragraph, and a group's name a heading.
    string(REGEX REPLACE "\n  ([^ \n]+( [^ \n]+)*)( *\n)?  +" "\n.TP\n.B \\1\n" help "${help}")
    string(REGEX REPLACE "\n +" "\n" help "${help}")
    string(REGEX REPLACE "\n\n+" "\n.PP\n" help "${help}")
    string(REPLACE "\nUsage: " "\n.PP\n.B " help "${help}")
    string(REGEX REPLACE "\n\\.(mp4|track)" "\n\\\\&.\\1" help "${help}")
    string(APPEND COMMANDS ".SS ${command}\n${help}")
endforeach()
configure_file(${TEMPLATE} sledsong.1 @ONLY)
