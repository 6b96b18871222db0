cmake_minimum_required(VERSION 3.16)

file(STRINGS include/parlor/base.h version_line REGEX "define PARLOR_VERSION")
string(REGEX MATCH "[0-9.]+" version "${version_line}")
project(Parlor VERSION ${version} LANGUAGES C
        DESCRIPTION "Terminal game room: tic-tac-toe and Pig, with a coach and a bot arena")

string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" top_level)
option(PARLOR_PROGRAM "Build the program, which needs ncursesw" ${top_level})
option(PARLOR_TESTS "Build the tests and benchmarks, which need cmocka and libvterm" OFF)
option(PARLOR_FUZZ "Link the fuzz targets with libFuzzer, which needs clang" OFF)
option(PARLOR_WERROR "Treat warnings in the library and the program as errors" OFF)
set(PARLOR_SANITIZE "" CACHE STRING "A value for -fsanitize=, such as address,undefined")

if(top_level AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ${top_level})
include(GNUInstallDirs)

# POSIX 2008, plus flock() and the window size, which every Unix has.
add_compile_definitions(_XOPEN_SOURCE=700 _DEFAULT_SOURCE _DARWIN_C_SOURCE)
# Fused multiply-adds round differently, and every machine must pick the same moves.
add_compile_options(-ffp-contract=off -fno-math-errno)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes -Wmissing-prototypes
                    -Wformat=2 -Wwrite-strings -Wvla -Wno-missing-field-initializers)
if(CMAKE_C_COMPILER_ID STREQUAL "GNU")
    # Text that does not fit its buffer is cut on purpose.
    add_compile_options(-Wno-format-truncation)
endif()
if(PARLOR_SANITIZE)
    add_compile_options(-fsanitize=${PARLOR_SANITIZE} -fno-sanitize-recover=all -g)
    add_link_options(-fsanitize=${PARLOR_SANITIZE})
endif()
if(PARLOR_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()
if(PARLOR_WERROR)
    set(strict_flags -Werror)
endif()

add_subdirectory(src)
if(PARLOR_PROGRAM)
    add_subdirectory(ui)
endif()
if(PARLOR_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
