# Finds the libraries that the program links. A machine may have several installations of one, and a
# program that mixes their parts crashes. So only the library is searched for everywhere, and the
# rest is taken from beside it.

# find_installation(NAME HEADER NAMES LIBRARY... [PATH_SUFFIXES FOLDER...])
# Sets NAME_LIBRARY and NAME_HEADERS from the first installation that has both, unless they are given.
function(find_installation name header)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "NAMES;PATH_SUFFIXES")
    find_library(${name}_LIBRARY NAMES ${arg_NAMES})
    while(${name}_LIBRARY AND NOT ${name}_HEADERS)
        get_filename_component(folder "${${name}_LIBRARY}" DIRECTORY)
        string(REGEX REPLACE "/lib(32|64)?(/[^/]+)?$" "" prefix "${folder}")
        # A prefix with no headers at all belongs to a system that keeps them apart, such as Nix.
        set(where)
        if(IS_DIRECTORY "${prefix}/include")
            set(where PATHS "${prefix}/include" NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
        endif()
        find_path(found_headers ${header} ${where} PATH_SUFFIXES ${arg_PATH_SUFFIXES})
        set(${name}_HEADERS "${found_headers}")
        # Not kept, so that the headers follow the library if that is changed.
        unset(found_headers CACHE)

        if(NOT ${name}_HEADERS)
            unset(${name}_LIBRARY CACHE)
            if(folder IN_LIST CMAKE_IGNORE_PATH)
                break()
            endif()
            list(APPEND CMAKE_IGNORE_PATH "${folder}")
            find_library(${name}_LIBRARY NAMES ${arg_NAMES})
        endif()
    endwhile()
    set(${name}_HEADERS "${${name}_HEADERS}" PARENT_SCOPE)
endfunction()

# Sets curses_headers and curses_libraries. FindCurses prefers the narrow library, and pkg-config's
# flags set an older _XOPEN_SOURCE.
function(find_curses)
    if(APPLE)
        set(plain_name ncurses) # which is the wide library there
    endif()
    find_installation(CURSES_WIDE curses.h NAMES ncursesw ${plain_name} PATH_SUFFIXES ncursesw ncurses)
    if(NOT CURSES_WIDE_LIBRARY OR NOT CURSES_WIDE_HEADERS)
        message(FATAL_ERROR "ncursesw is missing. Install its development package (./run "
                            "names it), or build the library alone with -DPARLOR_PROGRAM=OFF.")
    endif()

    # Headers in a folder of their own include one another as <ncursesw/unctrl.h>.
    set(headers "${CURSES_WIDE_HEADERS}")
    if(headers MATCHES "^(.*)/ncursesw?/?$")
        list(APPEND headers "${CMAKE_MATCH_1}")
    endif()
    set(curses_headers "${headers}" PARENT_SCOPE)

    # Some installations keep terminfo in a library of its own.
    set(libraries "${CURSES_WIDE_LIBRARY}")
    get_filename_component(folder "${CURSES_WIDE_LIBRARY}" DIRECTORY)
    find_library(found_terminfo NAMES tinfow tinfo PATHS "${folder}" NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
    if(found_terminfo)
        list(APPEND libraries "${found_terminfo}")
    endif()
    unset(found_terminfo CACHE)
    set(curses_libraries "${libraries}" PARENT_SCOPE)
endfunction()
