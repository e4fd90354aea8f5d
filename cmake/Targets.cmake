# eqlab_sources(TARGET FOLDER... [HEADERS header...]) gives TARGET every .cpp file directly in
# each FOLDER, and the project's warnings. HEADERS are costly library headers that most of those
# files use; they are precompiled unless each folder is compiled as one unit.
function(eqlab_sources target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" HEADERS)
  foreach(folder IN LISTS arg_UNPARSED_ARGUMENTS)
    file(GLOB files CONFIGURE_DEPENDS ${folder}/*.cpp)
    string(MAKE_C_IDENTIFIER ${folder} group)
    target_sources(${target} PRIVATE ${files})
    set_source_files_properties(${files} PROPERTIES UNITY_GROUP ${group})
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${EQLAB_UNITY} UNITY_BUILD_MODE GROUP)
  if(arg_HEADERS AND NOT EQLAB_UNITY)
    target_precompile_headers(${target} PRIVATE ${arg_HEADERS})
  endif()
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wnon-virtual-dtor
    -Wno-missing-field-initializers $<$<BOOL:${EQLAB_WERROR}>:-Werror>
    # g++ 12 reports these falsely inside std::string and std::vector; in a one-unit folder it
    # also takes .cpp files for headers.
    $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict -Wno-subobject-linkage>)
  if(EQLAB_SANITIZE)
    target_compile_options(${target} PRIVATE -fsanitize=${EQLAB_SANITIZE} -fno-sanitize-recover=all)
    target_compile_definitions(${target} PRIVATE EQLAB_SANITIZED)
    target_link_options(${target} PUBLIC -fsanitize=${EQLAB_SANITIZE})
  endif()
endfunction()

set(EQLAB_COMMON_HEADERS <boost/multiprecision/gmp.hpp> <boost/container/small_vector.hpp>
  <fmt/format.h> <algorithm> <chrono> <functional> <map> <optional> <random> <span>
  <unordered_map> <variant>)
