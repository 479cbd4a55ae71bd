# Puts the assets where the programs look for them, so that a build runs from any directory.

if(WIN32)
    set(built_assets ${PROJECT_BINARY_DIR}/bin/assets)
else()
    set(built_assets ${PROJECT_BINARY_DIR}/share/soakabout)
endif()

get_filename_component(built_assets_parent ${built_assets} DIRECTORY)
file(MAKE_DIRECTORY ${built_assets_parent})
if(CMAKE_HOST_WIN32)
    # Windows lets only administrators make links.
    add_custom_target(soak_assets ALL
        ${CMAKE_COMMAND} -E copy_directory ${PROJECT_SOURCE_DIR}/assets ${built_assets})
else()
    file(CREATE_LINK ${PROJECT_SOURCE_DIR}/assets ${built_assets} SYMBOLIC)
endif()
