add_library(parlor_library STATIC
    catalog.c
    core/advisor.c core/base.c core/dice.c core/entrant.c core/match.c core/player.c
    core/review.c core/rules.c core/support.c core/text.c
    record/lines.c record/parse.c record/record.c record/table.c
    arena/arena.c arena/compute.c arena/deals.c arena/interview.c arena/probe.c
    arena/standings.c arena/tree.c arena/tree_method.c
    bots/command.c bots/common.c bots/outside.c bots/process.c bots/replies.c
    tictactoe/board.c tictactoe/notation.c tictactoe/rules.c tictactoe/strategies.c
    pig/rules.c pig/strategies.c pig/exact/explain.c pig/exact/match_up.c pig/exact/policy.c)
add_subdirectory(tictactoe/search)
add_subdirectory(pig/solver)
add_library(Parlor::parlor ALIAS parlor_library)

find_package(Threads REQUIRED)
set_target_properties(parlor_library PROPERTIES
    OUTPUT_NAME parlor EXPORT_NAME parlor POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)
target_compile_features(parlor_library PUBLIC c_std_11)
target_compile_options(parlor_library PRIVATE ${strict_flags})
# src/ is private, so an include of its headers from ui/ fails to build.
target_include_directories(parlor_library
    PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
           $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>
    PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(parlor_library PRIVATE Threads::Threads m)

if(PARLOR_INSTALL)
    include(CMakePackageConfigHelpers)
    set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Parlor)
    install(TARGETS parlor_library EXPORT ParlorTargets ARCHIVE DESTINATION ${CMAKE_INSTALL_LIBDIR})
    install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/parlor DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}
            PATTERN internal EXCLUDE)
    install(EXPORT ParlorTargets NAMESPACE Parlor:: DESTINATION ${package_folder})
    # Every release keeps the promises of those before it.
    write_basic_package_version_file(ParlorConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
    install(FILES ParlorConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/ParlorConfigVersion.cmake
            DESTINATION ${package_folder})

    # Relative to the file itself, because the prefix may be chosen as late as the install.
    file(RELATIVE_PATH includes_from_pkgconfig
         ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
    configure_file(parlor.pc.in parlor.pc @ONLY)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/parlor.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endif()
