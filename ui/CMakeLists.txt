# FindCurses prefers the narrow library, and pkg-config's flags set an older _XOPEN_SOURCE.
# On macOS the plain name is the wide library. Some systems keep terminfo in one of its own.
if(APPLE)
    set(plain_name ncurses)
endif()
find_library(CURSES_WIDE_LIBRARY NAMES ncursesw ${plain_name})
find_library(TERMINFO_LIBRARY NAMES tinfow tinfo)
find_path(CURSES_WIDE_HEADERS curses.h PATH_SUFFIXES ncursesw)
if(NOT CURSES_WIDE_LIBRARY OR NOT CURSES_WIDE_HEADERS)
    message(FATAL_ERROR "ncursesw is missing. Install its development package (on Debian, "
                        "libncurses-dev), or build the library alone with -DPARLOR_PROGRAM=OFF.")
endif()
set(curses_libraries ${CURSES_WIDE_LIBRARY})
if(TERMINFO_LIBRARY)
    list(APPEND curses_libraries ${TERMINFO_LIBRARY})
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
    tui/screens/game.c tui/screens/game_draw.c tui/screens/game_input.c tui/screens/guess.c tui/screens/help.c
    tui/screens/launch.c tui/screens/menu.c tui/screens/page.c tui/screens/past_games.c
    tui/screens/probe.c tui/screens/replay.c tui/screens/review.c tui/screens/settings.c
    tui/screens/setup.c tui/screens/stats.c tui/screens/welcome.c)
target_include_directories(parlor_ui PUBLIC .)
target_include_directories(parlor_ui SYSTEM PRIVATE ${CURSES_WIDE_HEADERS})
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
