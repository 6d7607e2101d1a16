# libFuzzer's targets, for `./dev fuzz`. Each may only ever succeed or throw one of our Errors.
file(GLOB targets CONFIGURE_DEPENDS *.cpp)
foreach(source IN LISTS targets)
    cmake_path(GET source STEM name)
    add_executable(fuzz-${name} "${source}")
    target_link_libraries(fuzz-${name} PRIVATE lanescope_protocol lanescope_store)
    target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer)
endforeach()
