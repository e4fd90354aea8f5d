# Generators and conformance properties, which users link to test their own code.
add_library(eqlab_testing STATIC)
add_library(eqlab::testing ALIAS eqlab_testing)
eqlab_sources(eqlab_testing eqlab/testing)
target_include_directories(eqlab_testing PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
target_compile_options(eqlab_testing PRIVATE -O1)
target_link_libraries(eqlab_testing PUBLIC eqlab rapidcheck PRIVATE eqlab_io)

# Plain implementations, written from the definitions, and the properties that use them.
add_executable(eqlab-proptests)
eqlab_sources(eqlab-proptests reference properties forgery)
target_compile_options(eqlab-proptests PRIVATE -O0)
target_link_libraries(eqlab-proptests PRIVATE eqlab_testing eqlab_io eqlab_smt eqlab_checker GTest::gtest_main)
add_test(NAME proptests COMMAND eqlab-proptests --gtest_brief=1)
set_tests_properties(proptests PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1")
