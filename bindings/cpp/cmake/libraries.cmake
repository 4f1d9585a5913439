# Defines the library targets, in the build tree and for find_package alike. It reads the
# sameseed_* variables that CMakeLists.txt or sameseed-config.cmake has set.

function(sameseed_import name kind file)
  add_library(${name} ${kind} IMPORTED ${sameseed_scope})
  set_target_properties(${name} PROPERTIES
    IMPORTED_LOCATION "${file}"
    INTERFACE_INCLUDE_DIRECTORIES "${sameseed_include_dir}")
  # A project with no C++ cannot be asked for a C++ standard.
  get_property(languages GLOBAL PROPERTY ENABLED_LANGUAGES)
  if(CXX IN_LIST languages)
    target_compile_features(${name} INTERFACE cxx_std_17)
  endif()
endfunction()

sameseed_import(sameseed::static STATIC "${sameseed_lib_dir}/${sameseed_static_name}")
target_link_libraries(sameseed::static INTERFACE ${sameseed_system_libs})

# A project can ask for threads in many ways that only its compiler sees. The linker's own error
# would come last, and name neither sameseed nor the option.
if(EMSCRIPTEN)
  set(sameseed_has_threads "defined __EMSCRIPTEN_PTHREADS__ || defined __EMSCRIPTEN_SHARED_MEMORY__")
  string(CONCAT sameseed_no_threads "sameseed cannot be linked with -pthread or shared memory on "
    "Emscripten, because Rust ships its standard library for the web without threads.")
  set(sameseed_guard "${CMAKE_CURRENT_BINARY_DIR}/sameseed-no-threads.h")
  file(CONFIGURE OUTPUT "${sameseed_guard}"
    CONTENT "#if ${sameseed_has_threads}\n#error ${sameseed_no_threads}\n#endif\n")
  target_compile_options(sameseed::static INTERFACE "SHELL:-include \"${sameseed_guard}\"")
endif()

if(sameseed_shared_name AND WIN32)
  sameseed_import(sameseed::shared SHARED "${sameseed_bin_dir}/${sameseed_shared_name}")
  set_property(TARGET sameseed::shared
    PROPERTY IMPORTED_IMPLIB "${sameseed_lib_dir}/${sameseed_link_name}")
elseif(sameseed_shared_name)
  sameseed_import(sameseed::shared SHARED "${sameseed_lib_dir}/${sameseed_shared_name}")
  set_property(TARGET sameseed::shared PROPERTY IMPORTED_SONAME "${sameseed_soname}")
endif()

if(BUILD_SHARED_LIBS AND sameseed_shared_name)
  add_library(sameseed::sameseed ALIAS sameseed::shared)
else()
  add_library(sameseed::sameseed ALIAS sameseed::static)
endif()
