# Nothing here may include a header from src/.
add_subdirectory(checker)

add_library(eqlab_smt STATIC)
eqlab_sources(eqlab_smt smt)
target_include_directories(eqlab_smt PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
target_link_libraries(eqlab_smt PRIVATE PkgConfig::Z3 fmt::fmt Threads::Threads)
