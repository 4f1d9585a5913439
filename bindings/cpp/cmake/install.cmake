# Installs the headers, the libraries, and the files that find_package and pkg-config read.

include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

install(DIRECTORY "${sameseed_include_dir}/" TYPE INCLUDE)
install(FILES LICENSE-APACHE LICENSE-MIT THIRD-PARTY-NOTICES.txt
  DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/doc/sameseed")
install(FILES "${sameseed_lib_dir}/${sameseed_static_name}" TYPE LIB)
if(SAMESEED_SHARED)
  install(FILES "${sameseed_lib_dir}/${sameseed_link_name}" TYPE LIB)
  if(WIN32)
    install(PROGRAMS "${sameseed_bin_dir}/${sameseed_shared_name}" TYPE BIN)
  else()
    install(PROGRAMS "${sameseed_lib_dir}/${sameseed_shared_name}" TYPE LIB)
  endif()
endif()

set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/sameseed")
configure_package_config_file("${CMAKE_CURRENT_LIST_DIR}/sameseed-config.cmake.in"
  sameseed-config.cmake
  INSTALL_DESTINATION "${package_dir}"
  PATH_VARS CMAKE_INSTALL_INCLUDEDIR CMAKE_INSTALL_LIBDIR CMAKE_INSTALL_BINDIR)
write_basic_package_version_file(sameseed-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES
  "${PROJECT_BINARY_DIR}/sameseed-config.cmake"
  "${PROJECT_BINARY_DIR}/sameseed-config-version.cmake"
  "${CMAKE_CURRENT_LIST_DIR}/libraries.cmake"
  DESTINATION "${package_dir}")

# The paths are relative, so that the installed tree can move.
file(RELATIVE_PATH pc_include_dir "${CMAKE_INSTALL_FULL_LIBDIR}" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
list(TRANSFORM sameseed_system_libs PREPEND -l OUTPUT_VARIABLE pc_system_libs)
list(JOIN pc_system_libs " " pc_system_libs)
configure_file("${CMAKE_CURRENT_LIST_DIR}/sameseed.pc.in" sameseed.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/sameseed.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
