pkg_check_modules(fftw REQUIRED IMPORTED_TARGET GLOBAL fftw3 fftw3f)
find_library(FFTW_THREADS_LIBRARY fftw3_omp REQUIRED)
find_library(FFTWF_THREADS_LIBRARY fftw3f_omp REQUIRED)
find_path(VKFFT_INCLUDE_DIR vkFFT.h REQUIRED)
library_variant(cpu LINK "${FFTW_THREADS_LIBRARY}" "${FFTWF_THREADS_LIBRARY}" PkgConfig::fftw)
library_variant(opencl)
library_variant(cuda HEADER "${CUDA_INCLUDE_DIR}/cufft.h")

# VkFFT is one header of 30,000 lines that generates kernels. Its own speed does not matter, and optimising it takes a minute.
set_source_files_properties("${CMAKE_CURRENT_LIST_DIR}/library_opencl.cpp" PROPERTIES COMPILE_OPTIONS -O0 SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(lanescope_libraries_opencl SYSTEM PRIVATE "${VKFFT_INCLUDE_DIR}")
