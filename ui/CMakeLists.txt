# pkg-config's own flags set an older _XOPEN_SOURCE, so only its paths and libraries are taken.
find_package(PkgConfig QUIET)
if(PKG_CONFIG_FOUND)
    pkg_check_modules(NCURSESW QUIET ncursesw)
endif()
if(NCURSESW_FOUND)
    set(curses_includes ${NCURSESW_INCLUDE_DIRS})
    set(curses_libraries ${NCURSESW_LINK_LIBRARIES})
else()
    # On macOS the plain library is the wide one.
    if(NOT APPLE)
        set(CURSES_NEED_WIDE TRUE)
    endif()
    set(CURSES_NEED_NCURSES TRUE)
    find_package(Curses REQUIRED)
    set(curses_includes ${CURSES_INCLUDE_DIRS})
    set(curses_libraries ${CURSES_CURSES_LIBRARY} ${CURSES_EXTRA_LIBRARY})
endif()
find_package(Threads REQUIRED)

# All but main(), so that tests and fuzzers can link it.
add_library(parlor_ui STATIC
    session.c signals.c tables.c
    store/file.c store/save.c store/settings.c store/shelf.c store/stats.c
    report/arena.c report/coach.c report/layout.c report/probe.c report/records.c report/words.c
    cli/arena.c cli/arguments.c cli/commands.c cli/console.c cli/front.c cli/help.c cli/json.c
    cli/list.c cli/plain_game.c cli/plain_menu.c cli/play.c cli/probe.c cli/replay.c cli/review.c
    cli/solve.c cli/stats.c
    views/die.c views/generic_display.c views/list.c views/pig_display.c views/pig_turns.c
    views/scene.c views/tictactoe_board.c views/tictactoe_display.c
    tui/app.c tui/canvas.c tui/coach.c tui/frame.c tui/keyboard.c tui/keymap.c tui/terminal.c
    tui/theme.c tui/tui.c tui/worker.c
    tui/widgets/chooser.c tui/widgets/form.c tui/widgets/graph.c tui/widgets/pager.c
    tui/screens/arena.c tui/screens/draft.c tui/screens/editor.c tui/screens/exhibit.c
    tui/screens/game.c tui/screens/game_draw.c tui/screens/guess.c tui/screens/help.c
    tui/screens/launch.c tui/screens/menu.c tui/screens/page.c tui/screens/past_games.c
    tui/screens/probe.c tui/screens/replay.c tui/screens/review.c tui/screens/settings.c
    tui/screens/setup.c tui/screens/stats.c tui/screens/welcome.c)
target_include_directories(parlor_ui PUBLIC . PRIVATE ${curses_includes})
target_compile_options(parlor_ui PRIVATE ${strict_flags})
target_link_libraries(parlor_ui PUBLIC parlor_library Threads::Threads PRIVATE ${curses_libraries})

add_executable(parlor main.c)
target_compile_options(parlor PRIVATE ${strict_flags})
target_link_libraries(parlor PRIVATE parlor_ui)
set_target_properties(parlor PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

if(PARLOR_INSTALL)
    set(data ${CMAKE_INSTALL_DATADIR})
    install(TARGETS parlor RUNTIME DESTINATION ${CMAKE_INSTALL_BINDIR})
    install(FILES ${PROJECT_SOURCE_DIR}/docs/parlor.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
    install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs/ DESTINATION ${data}/doc/parlor
            PATTERN parlor.6 EXCLUDE)
    install(FILES completions/parlor.bash DESTINATION ${data}/bash-completion/completions
            RENAME parlor)
    install(FILES completions/parlor.fish DESTINATION ${data}/fish/vendor_completions.d)
    # Debian's zsh looks in site-functions only under /usr/local.
    install(CODE "
        set(zsh site-functions)
        if(CMAKE_INSTALL_PREFIX STREQUAL \"/usr\" AND EXISTS /etc/debian_version)
            set(zsh vendor-completions)
        endif()
        get_filename_component(data \"${data}\" ABSOLUTE BASE_DIR \"\${CMAKE_INSTALL_PREFIX}\")
        file(INSTALL \"${CMAKE_CURRENT_SOURCE_DIR}/completions/_parlor\"
             DESTINATION \"\${data}/zsh/\${zsh}\")")
endif()
