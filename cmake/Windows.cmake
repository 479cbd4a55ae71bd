# What a program needs on Windows. Elsewhere these functions do nothing.

if(WIN32)
    enable_language(RC)
    configure_file(packaging/windows/game.rc.in game.rc @ONLY)
    configure_file(packaging/windows/manifest.rc.in manifest.rc @ONLY)
endif()

# The manifest makes arguments and file names UTF-8, and the window sharp on HiDPI screens.
function(soak_add_manifest program)
    if(MSVC)
        target_sources(${program} PRIVATE ${PROJECT_SOURCE_DIR}/packaging/windows/program.manifest)
    elseif(WIN32)
        target_sources(${program} PRIVATE ${PROJECT_BINARY_DIR}/manifest.rc)
    endif()
endfunction()

# Gives a program the icon and version, and no console window.
function(soak_make_windowed program)
    if(NOT WIN32)
        return()
    endif()
    set_target_properties(${program} PROPERTIES WIN32_EXECUTABLE ON)
    target_sources(${program} PRIVATE ${PROJECT_BINARY_DIR}/game.rc)
    # With pkg-config, SDL's own flags already name it.
    if(NOT PC_sdl2_FOUND)
        find_package(SDL2 CONFIG REQUIRED COMPONENTS SDL2main)
        target_link_libraries(${program} PRIVATE SDL2::SDL2main soak_sdl)
    endif()
endfunction()
