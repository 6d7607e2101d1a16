# What the window, the CLI and the workers all use.
lanescope_library(lanescope_core
    FOLDERS model platform json protocol measure run store analysis dialect lab checkup remote batch
    PUBLIC Threads::Threads fmt::fmt
    PRIVATE nlohmann_json::nlohmann_json ${CMAKE_DL_LIBS})
set_source_files_properties(model/version.cpp PROPERTIES COMPILE_DEFINITIONS LANESCOPE_VERSION="${PROJECT_VERSION}")

# What only workers use.
lanescope_library(lanescope_trial FOLDERS device trial PUBLIC lanescope_core PRIVATE OpenMP::OpenMP_CXX)

# Highway builds its baseline, AVX2 and AVX-512, and chooses among them at run time.
add_library(lanescope_simd INTERFACE)
target_link_libraries(lanescope_simd INTERFACE PkgConfig::hwy)
target_compile_definitions(lanescope_simd INTERFACE
    "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_SSE4|HWY_AVX3_DL|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128)")

lanescope_library(lanescope_backend_cpu
    FOLDERS backends/cpu
    PUBLIC lanescope_trial lanescope_simd
    PRIVATE PkgConfig::hwloc)
lanescope_library(lanescope_backend_opencl FOLDERS backends/opencl PUBLIC lanescope_trial PkgConfig::opencl)
lanescope_library(lanescope_backend_vulkan
    FOLDERS backends/vulkan
    PUBLIC lanescope_trial
    PRIVATE PkgConfig::vulkan glslang::glslang glslang::SPIRV glslang::glslang-default-resource-limits)
if(LANESCOPE_SANITIZE MATCHES undefined)
    target_compile_options(lanescope_backend_vulkan PRIVATE -fno-sanitize=vptr) # glslang is built without RTTI
endif()
if("cuda" IN_LIST LANESCOPE_BACKENDS)
    lanescope_library(lanescope_backend_cuda FOLDERS backends/cuda PUBLIC lanescope_trial)
    target_include_directories(lanescope_backend_cuda SYSTEM PUBLIC "${CUDA_INCLUDE_DIR}")
endif()
