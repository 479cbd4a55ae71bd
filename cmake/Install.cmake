# What `cmake --install` lays out. The programs find their assets from their own path, so each
# layout can be moved as a whole.

if(WIN32)
    set(programs_dir .)
    set(assets_dir assets)
    set(docs_dir .)
elseif(SOAK_APP_BUNDLE)
    set(programs_dir Soakabout.app/Contents/MacOS)
    set(assets_dir Soakabout.app/Contents/Resources)
    set(docs_dir ${assets_dir})
else()
    set(programs_dir bin)
    set(assets_dir share/soakabout)
    set(docs_dir share/doc/soakabout)
endif()

install(TARGETS soakabout-arena DESTINATION ${programs_dir})
install(FILES LICENSE DESTINATION ${docs_dir} RENAME LICENSE.txt)
install(DIRECTORY assets/ DESTINATION ${assets_dir})
file(GLOB readmes README*.md)
install(FILES ${readmes} DESTINATION ${docs_dir})
install(DIRECTORY docs examples DESTINATION ${docs_dir} USE_SOURCE_PERMISSIONS
    PATTERN __pycache__ EXCLUDE)

if(SOAK_FONT_DIR)
    install(DIRECTORY ${SOAK_FONT_DIR}/ DESTINATION ${assets_dir}/fonts)
endif()

if(SOAK_LICENCE_DIR)
    install(DIRECTORY ${SOAK_LICENCE_DIR}/ DESTINATION ${docs_dir}/licences)
elseif(VCPKG_TOOLCHAIN)
    install(DIRECTORY ${VCPKG_INSTALLED_DIR}/${VCPKG_TARGET_TRIPLET}/share/
        DESTINATION ${docs_dir}/licences FILES_MATCHING PATTERN copyright)
endif()

if(SOAK_HAVE_NET)
    install(TARGETS soakabout-server DESTINATION ${programs_dir})
    if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
        install(FILES packaging/linux/soakabout-server.service DESTINATION lib/systemd/system)
        install(FILES packaging/linux/soakabout-server.6 DESTINATION share/man/man6)
    endif()
endif()

if(NOT SOAK_HAVE_SDL)
    return()
endif()

install(TARGETS soakabout DESTINATION ${programs_dir})

if(SOAK_APP_BUNDLE)
    configure_file(packaging/macos/Info.plist.in Info.plist @ONLY)
    install(FILES ${PROJECT_BINARY_DIR}/Info.plist DESTINATION Soakabout.app/Contents)
    install(FILES packaging/macos/icon.icns DESTINATION ${assets_dir})
    if(CMAKE_HOST_APPLE)
        # Apple silicon runs only signed programs. An ad hoc signature is enough.
        install(CODE [[execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND
            codesign --force --deep --sign - "$ENV{DESTDIR}${CMAKE_INSTALL_PREFIX}/Soakabout.app")]])
    endif()
    add_custom_target(app
        ${CMAKE_COMMAND} --install ${PROJECT_BINARY_DIR} --prefix ${PROJECT_BINARY_DIR}
        COMMENT "Making Soakabout.app")
    add_dependencies(app soakabout soakabout-arena soakabout-server)
elseif(NOT WIN32)
    set(app_id org.soakabout.Soakabout)
    install(FILES packaging/linux/${app_id}.desktop DESTINATION share/applications)
    install(FILES packaging/linux/${app_id}.metainfo.xml DESTINATION share/metainfo)
    install(FILES packaging/icon-256.png
        DESTINATION share/icons/hicolor/256x256/apps RENAME ${app_id}.png)
    install(FILES assets/sprites/ui/icon.svg
        DESTINATION share/icons/hicolor/scalable/apps RENAME ${app_id}.svg)
    install(FILES packaging/linux/soakabout.6 packaging/linux/soakabout-arena.6
        DESTINATION share/man/man6)
endif()
