cmake_minimum_required(VERSION 3.19)
project(ParlorExamples LANGUAGES C)

if(NOT TARGET Parlor::parlor)
    find_package(Parlor 1 REQUIRED)
endif()

add_library(nim STATIC nim.c)
target_include_directories(nim PUBLIC .)
target_link_libraries(nim PUBLIC Parlor::parlor)

add_executable(strategy strategy.c)
target_link_libraries(strategy PRIVATE Parlor::parlor)

add_executable(bot bots/bot.c)
