# Two components: "programs", which is also the .deb, and "libraries", for find_package(kalah).

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(package_files ${PROJECT_SOURCE_DIR}/deploy/package)
set(config_folder ${CMAKE_INSTALL_LIBDIR}/cmake/kalah)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME libraries)
foreach(folder core core/engine protocol)
  cmake_path(GET folder FILENAME name)
  set_target_properties(kalah_${name} PROPERTIES EXPORT_NAME ${name})
  install(TARGETS kalah_${name} EXPORT kalah INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  install(DIRECTORY ${folder}/include/ TYPE INCLUDE)
endforeach()
install(EXPORT kalah NAMESPACE kalah:: FILE kalah-targets.cmake DESTINATION ${config_folder})
# The client library is exported apart, so that those who do not ask for it need neither OpenSSL nor Boost.URL.
if(TARGET kalah_client)
  set_target_properties(kalah_client PROPERTIES EXPORT_NAME client)
  install(TARGETS kalah_client EXPORT kalah-client INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  install(DIRECTORY client-cli/library/include/ TYPE INCLUDE)
  install(EXPORT kalah-client NAMESPACE kalah:: FILE kalah-client-targets.cmake DESTINATION ${config_folder})
endif()
# A release only adds to the libraries, so a project that asks for an earlier one may have it.
write_basic_package_version_file(kalah-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${CMAKE_CURRENT_LIST_DIR}/kalah-config.cmake ${PROJECT_BINARY_DIR}/kalah-config-version.cmake
        DESTINATION ${config_folder})

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME programs)
foreach(program kalah kalah-server)
  if(NOT TARGET ${program})
    continue()
  endif()
  install(TARGETS ${program})
  install(FILES ${package_files}/completion.bash RENAME ${program}
          DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
  if(NOT CMAKE_CROSSCOMPILING)
    set(page ${PROJECT_BINARY_DIR}/man/${program}.1)
    install(CODE "set(PROJECT_VERSION ${PROJECT_VERSION})
      include([[${CMAKE_CURRENT_LIST_DIR}/ManualPage.cmake]])
      write_manual_page([[$<TARGET_FILE:${program}>]] [[${package_files}/${program}.1.in]] [[${page}]])")
    install(FILES ${page} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  endif()
endforeach()

# Under /usr, Debian's zsh reads only the second folder.
foreach(folder site-functions vendor-completions)
  install(FILES ${package_files}/completion.zsh RENAME _kalah DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/${folder})
endforeach()

if(KALAH_BUILD_SERVER)
  install(FILES deploy/kalah.service DESTINATION lib/systemd/system)
  install(FILES deploy/Caddyfile deploy/nginx.conf deploy/under-a-path.caddy deploy/under-a-path.nginx
          DESTINATION ${CMAKE_INSTALL_DATADIR}/kalah)
  install(DIRECTORY deploy/prometheus DESTINATION ${CMAKE_INSTALL_DATADIR}/kalah)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_LIST_DIR}/PackageRevision.cmake)
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} ${PROJECT_NAME} programs /)
set(CPACK_PACKAGE_CONTACT "Kalah maintainers")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "kalah-server hosts games, classes and spectators, and serves the browser client.\nkalah plays in a terminal.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS ca-certificates)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "caddy | nginx")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${package_files}/postinst ${package_files}/prerm)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
include(CPack)
