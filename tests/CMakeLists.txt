find_package(PkgConfig REQUIRED)
pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)
pkg_check_modules(VTERM REQUIRED IMPORTED_TARGET vterm)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC . ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(test_support PUBLIC parlor_ui PkgConfig::CMOCKA PkgConfig::VTERM m)
target_compile_definitions(test_support PUBLIC
    PROGRAM_FOLDER="${PROJECT_BINARY_DIR}" SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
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

# The examples are built against this tree here, and against an installed copy by the test below.
add_subdirectory(${PROJECT_SOURCE_DIR}/docs/examples examples)
add_executable(test_third_game package/test_third_game.c)
target_link_libraries(test_third_game PRIVATE test_support nim)
add_test(NAME test_third_game COMMAND test_third_game)

add_executable(write_odd_manual package/odd_catalog.c)
target_include_directories(write_odd_manual PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(write_odd_manual PRIVATE parlor_manual)
add_test(NAME test_generated COMMAND python3 ${CMAKE_CURRENT_SOURCE_DIR}/package/generated.py
                                     ${PROJECT_SOURCE_DIR} $<TARGET_FILE:write_odd_manual>)
add_test(NAME test_manual COMMAND python3 ${CMAKE_CURRENT_SOURCE_DIR}/package/manual.py
                                  ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR})
if(NOT PARLOR_SANITIZE)
    add_test(NAME test_install COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/package/install.sh
                                       ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR})
endif()

add_executable(library_user promises/library_user.c)
target_link_libraries(library_user PRIVATE Parlor::parlor)
add_test(NAME test_promises COMMAND python3 ${CMAKE_CURRENT_SOURCE_DIR}/promises/promises.py check
                                    ${PROJECT_BINARY_DIR} $<TARGET_FILE:library_user>)
