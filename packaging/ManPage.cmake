# Fills a man page's template with the program's own help, and that of each of its commands.

function(help_of variable)
    execute_process(COMMAND ${PROGRAM} ${ARGN} --help OUTPUT_VARIABLE text COMMAND_ERROR_IS_FATAL ANY)
    string(REPLACE "\\" "\\e" text "${text}")
    string(REPLACE "-" "\\-" text "${text}")
    set(${variable} ".nf\n${text}.fi\n" PARENT_SCOPE)
endfunction()

help_of(HELP)
string(REGEX MATCHALL "\n  [a-z]+  +[A-Z]" lines "${HELP}")
foreach(line IN LISTS lines)
    string(REGEX MATCH "[a-z]+" command "${line}")
    help_of(text ${command})
    string(APPEND COMMANDS ".SS ${command}\n${text}")
endforeach()

file(READ ${TEMPLATE} page)
string(CONFIGURE "${page}" page @ONLY)
file(WRITE ${PAGE} "${page}")
file(ARCHIVE_CREATE OUTPUT ${PAGE}.gz PATHS ${PAGE} FORMAT raw COMPRESSION GZip)
