# With this folder's output in LD_LIBRARY_PATH, the real CUDA worker runs without a GPU.
find_package(Boost REQUIRED COMPONENTS context)

# Sanitisers cannot follow the executor from one stack to another.
add_compile_options(-fno-sanitize=all)

add_library(standin_cuda SHARED driver.cpp executor.cpp memory.cpp)
target_link_libraries(standin_cuda PRIVATE Boost::context ${CMAKE_DL_LIBS})
set_target_properties(standin_cuda PROPERTIES OUTPUT_NAME cuda SOVERSION 1)

find_program(STANDIN_COMPILER g++ REQUIRED) # the kernels are instrumented through GCC's options
add_library(standin_nvrtc SHARED nvrtc.cpp)
target_compile_definitions(standin_nvrtc PRIVATE
    STANDIN_COMPILER="${STANDIN_COMPILER}" STANDIN_SOURCES="${CMAKE_CURRENT_SOURCE_DIR}")
set_target_properties(standin_nvrtc PROPERTIES OUTPUT_NAME nvrtc SOVERSION 13)

target_link_libraries(standin_nvrtc PRIVATE ${CMAKE_DL_LIBS})

add_library(standin_builtins SHARED builtins.cpp)
set_target_properties(standin_builtins PROPERTIES OUTPUT_NAME nvrtc-builtins SOVERSION 13.99)
add_dependencies(standin_nvrtc standin_builtins)

add_library(standin_nvml SHARED nvml.cpp)
set_target_properties(standin_nvml PROPERTIES OUTPUT_NAME nvidia-ml SOVERSION 1)

foreach(library standin_cuda standin_nvrtc)
    target_include_directories(${library} SYSTEM PRIVATE "${CUDA_INCLUDE_DIR}")
endforeach()
