cmake_minimum_required(VERSION 3.21)
project(lookahead LANGUAGES C)

find_package(Soakabout REQUIRED)
add_executable(lookahead lookahead.c)
target_link_libraries(lookahead PRIVATE Soakabout::soakabout)
