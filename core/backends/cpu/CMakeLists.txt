pkg_check_modules(hwy REQUIRED IMPORTED_TARGET GLOBAL libhwy)
pkg_check_modules(hwloc REQUIRED IMPORTED_TARGET hwloc)

# Highway builds its baseline, AVX2 and AVX-512, and chooses among them at run time.
add_library(lanescope_simd INTERFACE)
target_link_libraries(lanescope_simd INTERFACE PkgConfig::hwy)
target_compile_definitions(lanescope_simd INTERFACE
    "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_SSE4|HWY_AVX3_DL|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128)")

core_library(backends/cpu PUBLIC lanescope_simd PRIVATE PkgConfig::hwloc)
