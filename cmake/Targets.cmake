# eqlab_sources(TARGET FOLDER...) gives TARGET every .cpp file directly in each FOLDER, and the
# project's warnings. With EQLAB_UNITY, file-local names must differ within a folder.
function(eqlab_sources target)
  foreach(folder IN LISTS ARGN)
    file(GLOB files CONFIGURE_DEPENDS ${folder}/*.cpp)
    string(MAKE_C_IDENTIFIER ${folder} group)
    target_sources(${target} PRIVATE ${files})
    set_source_files_properties(${files} PROPERTIES UNITY_GROUP ${group})
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${EQLAB_UNITY} UNITY_BUILD_MODE GROUP)
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wnon-virtual-dtor
    -Wno-missing-field-initializers $<$<BOOL:${EQLAB_WERROR}>:-Werror>
    # g++ 12 reports these falsely inside std::string and std::variant; in a one-unit folder it
    # also takes .cpp files for headers.
    $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict -Wno-maybe-uninitialized -Wno-subobject-linkage>)
  # At -O2, g++ 12 vectorises only loops of known length.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fvect-cost-model=dynamic>)
  if(EQLAB_SANITIZE)
    target_compile_options(${target} PRIVATE -fsanitize=${EQLAB_SANITIZE} -fno-sanitize-recover=all)
    target_compile_definitions(${target} PRIVATE EQLAB_SANITIZED)
    target_link_options(${target} PUBLIC -fsanitize=${EQLAB_SANITIZE})
  endif()
endfunction()
