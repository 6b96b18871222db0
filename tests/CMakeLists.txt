find_package(PkgConfig REQUIRED)
pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)
pkg_check_modules(VTERM REQUIRED IMPORTED_TARGET vterm)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC . ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(test_support PUBLIC $<TARGET_NAME_IF_EXISTS:parlor_grading_ui> parlor_ui PkgConfig::CMOCKA PkgConfig::VTERM m)
target_compile_definitions(test_support PUBLIC
    PROGRAM_FOLDER="${PROJECT_BINARY_DIR}" SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
if(PARLOR_SANITIZE)
    target_compile_definitions(test_support PRIVATE SANITIZED)
endif()
add_dependencies(test_support parlor)

# Each file is a program of its own, so a new test or benchmark needs no line here.
file(GLOB test_sources CONFIGURE_DEPENDS unit/*.c cli/*.c screen/*.c)
file(GLOB bench_sources CONFIGURE_DEPENDS bench/*.c)
foreach(source IN LISTS test_sources bench_sources)
    get_filename_component(name ${source} NAME_WE)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE test_support)
    if(source IN_LIST test_sources)
        add_test(NAME ${name} COMMAND ${name})
        set_tests_properties(${name} PROPERTIES TIMEOUT 900)
    endif()
endforeach()

# A library that makes allocations fail. A sanitizer has its own allocator, so it cannot be used there.
if(NOT PARLOR_SANITIZE AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
    add_library(scarcity MODULE scarcity/scarcity.c)
    target_link_libraries(scarcity PRIVATE ${CMAKE_DL_LIBS})
    target_compile_definitions(test_scarcity PRIVATE SCARCITY_LIBRARY="$<TARGET_FILE:scarcity>")
    add_dependencies(test_scarcity scarcity)
endif()

# The examples are built against this tree here, and against an installed copy by the test below.
add_subdirectory(${PROJECT_SOURCE_DIR}/docs/examples examples)
add_executable(test_third_game package/test_third_game.c)
target_link_libraries(test_third_game PRIVATE test_support nim)
add_test(NAME test_third_game COMMAND test_third_game)

# The program again, with Nim added to the catalogue by the very line that the manual gives.
set(catalog ${PROJECT_SOURCE_DIR}/src/games/catalog.c)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${catalog})
file(READ ${catalog} text)
string(REPLACE ",\n};" ",\n    &nim,\n};" text "#include \"nim.h\"\n${text}")
file(GENERATE OUTPUT with_nim/catalog.c CONTENT "${text}")
add_library(choosy_nim STATIC ${PROJECT_SOURCE_DIR}/docs/examples/nim.c)
target_compile_definitions(choosy_nim PRIVATE parlor_tree_search=choosy_search)
target_include_directories(choosy_nim PUBLIC ${PROJECT_SOURCE_DIR}/docs/examples)
target_link_libraries(choosy_nim PUBLIC Parlor::parlor)
add_executable(parlor_with_nim ${PROJECT_SOURCE_DIR}/ui/main.c package/choosy_search.c
                               ${CMAKE_CURRENT_BINARY_DIR}/with_nim/catalog.c)
target_include_directories(parlor_with_nim PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(parlor_with_nim PRIVATE parlor_ui choosy_nim)
set_target_properties(parlor_with_nim PROPERTIES OUTPUT_NAME parlor RUNTIME_OUTPUT_DIRECTORY with_nim)
if(TARGET parlor-contest)
    add_executable(contest_with_nim ${PROJECT_SOURCE_DIR}/ui/grading/main.c package/choosy_search.c
                                    ${CMAKE_CURRENT_BINARY_DIR}/with_nim/catalog.c)
    target_link_libraries(contest_with_nim PRIVATE parlor_grading_ui choosy_nim)
    set_target_properties(contest_with_nim PROPERTIES OUTPUT_NAME parlor-contest RUNTIME_OUTPUT_DIRECTORY with_nim)
    # The program as it is built where SQLite is missing.
    add_executable(parlor_without_grading ${PROJECT_SOURCE_DIR}/ui/main.c ${PROJECT_SOURCE_DIR}/src/room/subprogram.c)
    target_compile_definitions(parlor_without_grading PRIVATE SUBPROGRAM_FOLDER="." HAS_GRADING=0)
    target_link_libraries(parlor_without_grading PRIVATE parlor_ui)
    set_target_properties(parlor_without_grading PROPERTIES OUTPUT_NAME parlor RUNTIME_OUTPUT_DIRECTORY without_grading)
endif()
foreach(name test_commands test_play_screens test_room_screens test_monkey)
    add_test(NAME ${name}_with_nim COMMAND ${name})
    list(APPEND nim_tests ${name}_with_nim)
endforeach()
set_tests_properties(test_nim ${nim_tests} PROPERTIES TIMEOUT 900
                     ENVIRONMENT PROGRAM_FOLDER=${CMAKE_CURRENT_BINARY_DIR}/with_nim)

add_executable(write_odd_manual package/odd_catalog.c)
target_include_directories(write_odd_manual PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(write_odd_manual PRIVATE parlor_manual)
add_test(NAME test_generated COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/package/generated.py
                                     ${PROJECT_SOURCE_DIR} $<TARGET_FILE:write_odd_manual>)
add_test(NAME test_manual COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/package/manual.py
                                  ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR})
add_test(NAME test_packages COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/package/packages.py
                                    ${PROJECT_SOURCE_DIR})
if(NOT PARLOR_SANITIZE)
    add_test(NAME test_install COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/package/install.sh
                                       ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR})
endif()

add_executable(library_user promises/library_user.c)
target_link_libraries(library_user PRIVATE Parlor::parlor)
add_test(NAME test_promises COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/promises/promises.py check
                                    ${PROJECT_BINARY_DIR} $<TARGET_FILE:library_user>)

file(GLOB training_sources CONFIGURE_DEPENDS training/*.c)
add_executable(train_ultimate ${training_sources})
target_include_directories(train_ultimate PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(train_ultimate PRIVATE Parlor::parlor m)
