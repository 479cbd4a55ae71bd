# The language, warnings and instrumentation that every target is compiled with.

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)

add_compile_definitions(SOAK_VERSION="${PROJECT_VERSION}")

if(MSVC)
    add_compile_options(/utf-8 /W3 $<$<BOOL:${SOAK_WERROR}>:/WX>)
    add_compile_definitions(_CRT_SECURE_NO_WARNINGS)
else()
    add_compile_options(-Wall -Wextra $<$<BOOL:${SOAK_WERROR}>:-Werror>)
    # Tests are spared these: cmocka's macros convert freely.
    set(SOAK_SOURCE_WARNINGS -Wconversion -Wstrict-prototypes -Wmissing-prototypes -Wvla)
endif()

if(UNIX AND CMAKE_SIZEOF_VOID_P EQUAL 4)
    # Without it, readdir and stat fail on file systems with 64-bit offsets or inode numbers.
    add_compile_definitions(_FILE_OFFSET_BITS=64)
endif()

if(MINGW)
    # Microsoft's old C runtime has no %zu.
    add_compile_definitions(__USE_MINGW_ANSI_STDIO=1)
endif()

if(SOAK_SANITIZE)
    add_compile_options(
        -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=address,undefined)
endif()

if(SOAK_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()
