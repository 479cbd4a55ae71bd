# Each folder of src/ is one static library, and a main.c there makes it a program too.
# Sources are found by name, so a new file needs no edit here.

# Takes out of a list the modules that need ENet or miniupnpc, and their tests, if those are absent.
function(soak_drop_online_sources list)
    if(NOT SOAK_HAVE_NET)
        list(FILTER ${list} EXCLUDE REGEX
            "/(test_)?(udp_[a-z]*|discovery|router|join[a-z_]*|bench_online)\\.c$")
        set(${list} ${${list}} PARENT_SCOPE)
    endif()
endfunction()

function(soak_add_library folder)
    set(name soak_${folder})
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/${folder}/*.c)
    list(FILTER sources EXCLUDE REGEX "/main\\.c$")
    soak_drop_online_sources(sources)
    add_library(${name} STATIC ${sources})
    target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
    target_compile_options(${name} PRIVATE ${SOAK_SOURCE_WARNINGS})
    target_link_libraries(${name} PUBLIC ${ARGN})
endfunction()

function(soak_add_program name folder)
    file(GLOB_RECURSE main ${PROJECT_SOURCE_DIR}/src/${folder}/main.c)
    add_executable(${name} ${main})
    target_compile_options(${name} PRIVATE ${SOAK_SOURCE_WARNINGS})
    target_link_libraries(${name} PRIVATE soak_${folder})
    soak_add_manifest(${name})
endfunction()
