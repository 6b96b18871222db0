# FindCurses prefers the narrow library, and pkg-config's flags set an older _XOPEN_SOURCE.
# On macOS the plain name is the wide library. Some systems keep terminfo in one of its own.
if(APPLE)
    set(plain_name ncurses)
endif()
find_library(CURSES_WIDE_LIBRARY NAMES ncursesw ${plain_name})
find_library(TERMINFO_LIBRARY NAMES tinfow tinfo)
find_path(CURSES_WIDE_HEADERS curses.h PATH_SUFFIXES ncursesw ncurses)
if(NOT CURSES_WIDE_LIBRARY OR NOT CURSES_WIDE_HEADERS)
    message(FATAL_ERROR "ncursesw is missing. Install its development package (./run "
                        "names it), or build the library alone with -DPARLOR_PROGRAM=OFF.")
endif()
set(curses_libraries ${CURSES_WIDE_LIBRARY})
if(TERMINFO_LIBRARY)
    list(APPEND curses_libraries ${TERMINFO_LIBRARY})
endif()
find_package(Threads REQUIRED)

# All but main(), so that tests and fuzzers can link it.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS */*.c)
list(FILTER sources EXCLUDE REGEX "/main[.]c$|/ui/manual/[^/]*$")
add_library(parlor_ui STATIC ${sources})
target_include_directories(parlor_ui PUBLIC . PRIVATE ${PROJECT_SOURCE_DIR})
target_include_directories(parlor_ui SYSTEM PRIVATE ${CURSES_WIDE_HEADERS})
# Most of the resident memory is code, and the slow work is all in the library.
target_compile_options(parlor_ui PRIVATE ${strict_flags} $<$<CONFIG:Release>:-Os>)
target_link_libraries(parlor_ui PUBLIC parlor_grading Threads::Threads PRIVATE ${curses_libraries})

# The files that text/embedded.h gives out.
include(embed.cmake)
file(GLOB embedded CONFIGURE_DEPENDS site/*.css site/*.js cli/starter/*.in games/*/starter/*.in)
embed_files(generated/embedded_files.inc ${CMAKE_CURRENT_SOURCE_DIR} ${embedded})
target_include_directories(parlor_ui PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)

add_executable(parlor main.c)
target_compile_options(parlor PRIVATE ${strict_flags})
target_link_libraries(parlor PRIVATE parlor_ui)
set_target_properties(parlor PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_subdirectory(manual)

if(PARLOR_INSTALL)
    install(TARGETS parlor RUNTIME DESTINATION ${CMAKE_INSTALL_BINDIR})
    install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/parlor)
endif()
