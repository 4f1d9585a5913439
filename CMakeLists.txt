# Builds the library with Cargo, and offers it as sameseed::sameseed. See docs/languages/cmake.md.
cmake_minimum_required(VERSION 3.21)

file(STRINGS Cargo.toml sameseed_version REGEX "^version = " LIMIT_COUNT 1)
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" sameseed_version "${sameseed_version}")
project(sameseed VERSION ${sameseed_version} LANGUAGES C)

option(SAMESEED_SHARED "Build the shared library as well as the static one" ON)
option(SAMESEED_INSTALL "Add sameseed to what `cmake --install` installs" ${PROJECT_IS_TOP_LEVEL})
set(SAMESEED_RUST_TARGET "" CACHE STRING "Rust's name for the target, if it is not found")
set(SAMESEED_CARGO_DIR "${PROJECT_BINARY_DIR}/cargo" CACHE PATH "Where Cargo builds")

find_program(SAMESEED_CARGO cargo HINTS "$ENV{HOME}/.cargo/bin" NO_CMAKE_FIND_ROOT_PATH)
if(NOT SAMESEED_CARGO)
  message(FATAL_ERROR "sameseed needs cargo, from Rust 1.93 or later: see https://rustup.rs")
endif()
execute_process(COMMAND "${SAMESEED_CARGO}" -vV OUTPUT_VARIABLE about_cargo
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}" COMMAND_ERROR_IS_FATAL ANY)
string(REGEX REPLACE ".*host: ([^\r\n]+).*" "\\1" rust_host "${about_cargo}")

include(bindings/cpp/cmake/targets.cmake)
set(rust_targets ${SAMESEED_RUST_TARGET})
if(NOT rust_targets)
  sameseed_find_targets(rust_targets ${rust_host})
endif()
message(STATUS "sameseed builds for ${rust_targets}")
# The targets of a universal build differ only in their CPU.
list(GET rust_targets 0 rust_target)

# With LTO, the static library holds only what it uses of Rust's standard library.
set(cargo_settings CARGO_PROFILE_RELEASE_LTO=true)
set(cargo_flags --release --locked --package sameseed-c --crate-type staticlib)
set(rustc_flags "")
set(steps "")
set(products "")

# The system's libraries are those that Rust's standard library needs when it is linked statically.
if(rust_target MATCHES "windows")
  set(sameseed_system_libs kernel32 ntdll userenv ws2_32 dbghelp)
elseif(rust_target MATCHES "android")
  set(sameseed_system_libs dl log unwind m)
elseif(rust_target MATCHES "emscripten")
  set(sameseed_system_libs "")
  set(SAMESEED_SHARED OFF)
  # Many engines' web builds have no WebAssembly exceptions.
  list(APPEND cargo_settings CARGO_PROFILE_RELEASE_PANIC=abort)
else()
  set(sameseed_system_libs pthread ${CMAKE_DL_LIBS} m)
endif()

set(sameseed_include_dir "${PROJECT_SOURCE_DIR}/include")
set(sameseed_lib_dir "${PROJECT_BINARY_DIR}/lib")
set(sameseed_bin_dir "${sameseed_lib_dir}")
file(MAKE_DIRECTORY "${sameseed_lib_dir}")

# Brings a file into the library folder from one that is laid out as Cargo's is. It keeps its time
# if it has not changed.
macro(sameseed_collect folder from to)
  list(TRANSFORM rust_targets PREPEND "${folder}/" OUTPUT_VARIABLE built)
  list(TRANSFORM built APPEND "/release/${from}")
  if(NOT rust_targets STREQUAL rust_target)
    find_program(SAMESEED_LIPO NAMES lipo llvm-lipo REQUIRED NO_CMAKE_FIND_ROOT_PATH)
    list(APPEND steps COMMAND "${SAMESEED_LIPO}" -create ${built}
      -output "${PROJECT_BINARY_DIR}/universal-${from}")
    set(built "${PROJECT_BINARY_DIR}/universal-${from}")
  endif()
  list(APPEND steps COMMAND "${CMAKE_COMMAND}" -E copy_if_different
    "${built}" "${sameseed_lib_dir}/${to}")
  list(APPEND products "${sameseed_lib_dir}/${to}")
endmacro()

set(sameseed_static_name libsameseed.a)
if(rust_target MATCHES "msvc")
  set(sameseed_static_name sameseed.lib)
endif()
# Cargo's own archive would replace parts of a program's C library, and clash with other Rust code.
# The tool that mends this runs here, so it takes none of the settings that are for the target.
foreach(target IN LISTS rust_targets)
  set(archive "${target}/release/${sameseed_static_name}")
  list(APPEND steps COMMAND "${CMAKE_COMMAND}" -E env
    --unset=RUSTFLAGS --unset=CARGO_ENCODED_RUSTFLAGS --unset=CARGO_UNSTABLE_BUILD_STD
    "${SAMESEED_CARGO}" run --quiet --locked --package sameseed-seal --target ${rust_host}
    --target-dir "${SAMESEED_CARGO_DIR}"
    -- "${SAMESEED_CARGO_DIR}/${archive}" "${PROJECT_BINARY_DIR}/sealed/${archive}")
endforeach()
sameseed_collect("${PROJECT_BINARY_DIR}/sealed" ${sameseed_static_name} ${sameseed_static_name})

if(SAMESEED_SHARED)
  list(APPEND cargo_flags --crate-type cdylib)
  # Rust finds a linker itself for its host, for MSVC, and for either kind of Mac.
  if(NOT rust_target MATCHES "msvc" AND
      (CMAKE_CROSSCOMPILING OR NOT (APPLE OR rust_target STREQUAL rust_host)))
    list(APPEND rustc_flags "-Clinker=${CMAKE_C_COMPILER}")
    if(CMAKE_C_COMPILER_TARGET AND CMAKE_C_COMPILER_ID MATCHES "Clang")
      list(APPEND rustc_flags "-Clink-arg=--target=${CMAKE_C_COMPILER_TARGET}")
    endif()
    if(CMAKE_SYSROOT)
      list(APPEND rustc_flags "-Clink-arg=--sysroot=${CMAKE_SYSROOT}")
    endif()
  endif()
  if(rust_target MATCHES "windows")
    set(sameseed_shared_name sameseed.dll)
    set(sameseed_link_name libsameseed.dll.a)
    if(rust_target MATCHES "msvc")
      set(sameseed_link_name sameseed.dll.lib)
    endif()
    sameseed_collect("${SAMESEED_CARGO_DIR}" ${sameseed_shared_name} ${sameseed_shared_name})
    sameseed_collect("${SAMESEED_CARGO_DIR}" ${sameseed_link_name} ${sameseed_link_name})
  else()
    if(rust_target MATCHES "apple")
      set(sameseed_link_name libsameseed.dylib)
      set(sameseed_shared_name libsameseed.${PROJECT_VERSION_MAJOR}.dylib)
      set(sameseed_soname @rpath/${sameseed_shared_name})
      list(APPEND rustc_flags -Clink-arg=-Wl,-install_name,${sameseed_soname})
    else()
      set(sameseed_link_name libsameseed.so)
      set(sameseed_shared_name ${sameseed_link_name})
      if(rust_target MATCHES "android")
        # A package holds only libraries whose names end in .so, and newer phones have 16 kB pages.
        list(APPEND rustc_flags -Clink-arg=-Wl,-z,max-page-size=16384,-z,common-page-size=16384)
      else()
        string(APPEND sameseed_shared_name .${PROJECT_VERSION_MAJOR})
      endif()
      set(sameseed_soname ${sameseed_shared_name})
      list(APPEND rustc_flags -Clink-arg=-Wl,-soname,${sameseed_soname})
    endif()
    sameseed_collect("${SAMESEED_CARGO_DIR}" ${sameseed_link_name} ${sameseed_shared_name})
    if(NOT sameseed_link_name STREQUAL sameseed_shared_name)
      file(CREATE_LINK ${sameseed_shared_name} "${sameseed_lib_dir}/${sameseed_link_name}" SYMBOLIC)
    endif()
  endif()
endif()

set(builds "")
foreach(target IN LISTS rust_targets)
  list(APPEND builds COMMAND "${CMAKE_COMMAND}" -E env ${cargo_settings} "${SAMESEED_CARGO}" rustc
    ${cargo_flags} --target ${target} --target-dir "${SAMESEED_CARGO_DIR}" -- ${rustc_flags})
endforeach()

add_custom_target(sameseed_cargo ALL
  ${builds}
  ${steps}
  BYPRODUCTS ${products}
  WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
  USES_TERMINAL VERBATIM)

set(sameseed_scope GLOBAL)
include(bindings/cpp/cmake/libraries.cmake)
add_dependencies(sameseed::static sameseed_cargo)
if(SAMESEED_SHARED)
  add_dependencies(sameseed::shared sameseed_cargo)
endif()

if(EMSCRIPTEN)
  sameseed_ask_compiler(has_threads yes "${sameseed_has_threads}")
  if(has_threads)
    message(FATAL_ERROR "${sameseed_no_threads}")
  endif()
endif()

if(SAMESEED_INSTALL)
  include(bindings/cpp/cmake/install.cmake)
endif()
