# Every fuzz_*.c is a libFuzzer program. .ci/fuzz builds and runs them.

file(GLOB sources CONFIGURE_DEPENDS fuzz_*.c)
foreach(source IN LISTS sources)
    get_filename_component(name ${source} NAME_WE)
    add_executable(${name} ${source})
    if(name MATCHES "settings|language|snapshot")
        target_link_libraries(${name} PRIVATE soak_game)
    else()
        target_link_libraries(${name} PRIVATE soak_arena)
    endif()
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
endforeach()
