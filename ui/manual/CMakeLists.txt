# The generator is built but not installed. It is a library with main() in it, so that a test can
# link it with another catalogue.
add_library(parlor_manual STATIC main.c)
target_compile_options(parlor_manual PRIVATE ${strict_flags})
target_compile_definitions(parlor_manual PRIVATE VERSION_DATE="${version_date}")
target_link_libraries(parlor_manual PUBLIC parlor_ui)
add_executable(write_manual $<TARGET_OBJECTS:parlor_manual>)
target_link_libraries(write_manual PRIVATE parlor_ui)

if(CMAKE_CROSSCOMPILING AND NOT CMAKE_CROSSCOMPILING_EMULATOR)
    message(WARNING "The man page and the completions are left out, because their generator cannot "
                    "run here. Set CMAKE_CROSSCOMPILING_EMULATOR to get them.")
    return()
endif()
# ThreadSanitizer cannot start under the widest address randomisation, which would stop the build.
if(PARLOR_SANITIZE MATCHES thread)
    return()
endif()

set(here ${CMAKE_CURRENT_BINARY_DIR})
set(generated parlor.6 parlor.bash _parlor parlor.fish)
foreach(name IN LISTS generated)
    set(template ${CMAKE_CURRENT_SOURCE_DIR}/templates/${name}.in)
    add_custom_command(OUTPUT ${name} COMMAND write_manual ${template} ${here}/${name}
                       DEPENDS write_manual ${template} VERBATIM)
endforeach()
add_custom_target(manual ALL DEPENDS ${generated})

if(PARLOR_INSTALL)
    set(data ${CMAKE_INSTALL_DATADIR})
    install(FILES ${here}/parlor.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
    install(FILES ${here}/parlor.bash DESTINATION ${data}/bash-completion/completions RENAME parlor)
    install(FILES ${here}/parlor.fish DESTINATION ${data}/fish/vendor_completions.d)
    # Debian's zsh looks in site-functions only under /usr/local.
    install(CODE "
        set(zsh site-functions)
        if(CMAKE_INSTALL_PREFIX STREQUAL \"/usr\" AND EXISTS /etc/debian_version)
            set(zsh vendor-completions)
        endif()
        get_filename_component(data \"${data}\" ABSOLUTE BASE_DIR \"\${CMAKE_INSTALL_PREFIX}\")
        file(INSTALL \"${here}/_parlor\" DESTINATION \"\${data}/zsh/\${zsh}\")")
endif()
