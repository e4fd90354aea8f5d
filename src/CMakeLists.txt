add_library(eqlab STATIC)
add_library(eqlab::eqlab ALIAS eqlab)
eqlab_sources(eqlab
  eqlab/core eqlab/dimension eqlab/game eqlab/protocol eqlab/families eqlab/adversaries
  eqlab/learners eqlab/analysis eqlab/optimal eqlab/claims eqlab/search eqlab/papers)
target_compile_features(eqlab PUBLIC cxx_std_20)
# The guess chooses among optimal strategies, so every machine must round it alike.
set_source_files_properties(eqlab/game/float_simplex.cpp
  PROPERTIES COMPILE_OPTIONS -ffp-contract=off)
target_include_directories(eqlab PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
target_link_libraries(eqlab
  PUBLIC Boost::headers PkgConfig::GMP
  PRIVATE eqlab_smt fmt::fmt PkgConfig::MPFR PkgConfig::NAUTY ${FLINT_LIBRARY} Threads::Threads)

# Readers and writers are a library of their own, so that the engine is free of JSON.
add_library(eqlab_io STATIC)
eqlab_sources(eqlab_io eqlab/io eqlab/io/certificates eqlab/io/reports)
target_link_libraries(eqlab_io
  PUBLIC eqlab fmt::fmt nlohmann_json::nlohmann_json
  PRIVATE ${CSV_LIBRARY} ${UTF8PROC_LIBRARY})

find_package(CLI11 REQUIRED)
add_executable(eqlab_cli)
eqlab_sources(eqlab_cli cli cli/commands)
set_target_properties(eqlab_cli PROPERTIES OUTPUT_NAME eqlab)
target_compile_definitions(eqlab_cli PRIVATE EQLAB_VERSION="${PROJECT_VERSION}")
# Command lines and reports are never the hot path, and they are the slowest code to optimise.
target_compile_options(eqlab_cli PRIVATE -O0)
# The linker keeps the first copy of each template, so the libraries' optimised ones must lead.
target_link_options(eqlab_cli PRIVATE
  "LINKER:--whole-archive,$<TARGET_FILE:eqlab>,$<TARGET_FILE:eqlab_io>,--no-whole-archive")
target_link_libraries(eqlab_cli PRIVATE eqlab_io CLI11::CLI11)
