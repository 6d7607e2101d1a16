find_package(Threads REQUIRED)
find_package(OpenMP REQUIRED COMPONENTS CXX)
find_package(PkgConfig REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(CLI11 REQUIRED)
find_path(RANDOM123_INCLUDE_DIR Random123/philox.h REQUIRED)

pkg_check_modules(hwy REQUIRED IMPORTED_TARGET libhwy)
pkg_check_modules(hwloc REQUIRED IMPORTED_TARGET hwloc)
pkg_check_modules(openblas REQUIRED IMPORTED_TARGET openblas)

pkg_check_modules(lapacke REQUIRED IMPORTED_TARGET lapacke)
pkg_check_modules(fftw REQUIRED IMPORTED_TARGET fftw3 fftw3f)
find_library(FFTW_THREADS_LIBRARY fftw3_omp REQUIRED)
find_library(FFTWF_THREADS_LIBRARY fftw3f_omp REQUIRED)
pkg_check_modules(primesieve REQUIRED IMPORTED_TARGET primesieve)

# Through pkg-config, because CMake's own search would take the loader in a CUDA toolkit for the system's.
pkg_check_modules(opencl REQUIRED IMPORTED_TARGET OpenCL)
pkg_check_modules(clblast REQUIRED IMPORTED_TARGET clblast)
find_path(VKFFT_INCLUDE_DIR vkFFT.h REQUIRED)

pkg_check_modules(vulkan REQUIRED IMPORTED_TARGET vulkan)
find_package(SPIRV-Tools-opt REQUIRED) # glslang's package uses it without finding it
find_package(glslang REQUIRED)

set(LANESCOPE_BACKENDS cpu opencl vulkan)
if(LANESCOPE_CUDA)
    # Only the headers are needed: NVIDIA's libraries are loaded at run time.
    file(GLOB numbered_toolkits /usr/local/cuda-*)
    list(SORT numbered_toolkits COMPARE NATURAL ORDER DESCENDING)
    find_path(CUDA_INCLUDE_DIR nvrtc.h HINTS ENV CUDA_HOME ENV CUDA_PATH PATH_SUFFIXES include
        PATHS /usr/local/cuda ${numbered_toolkits} /opt/cuda "${PROJECT_SOURCE_DIR}/build/drivers/cuda/targets/x86_64-linux")
    if(EXISTS "${CUDA_INCLUDE_DIR}/cuda.h")
        list(APPEND LANESCOPE_BACKENDS cuda)
        find_program(NVCC nvcc HINTS "${CUDA_INCLUDE_DIR}/../bin") # only for CUB
    endif()
endif()
message(STATUS "Lanescope backends: ${LANESCOPE_BACKENDS}")

if(LANESCOPE_GUI)
    find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg PrintSupport LinguistTools)
    find_library(QCUSTOMPLOT_LIBRARY NAMES QCustomPlotQt6 qcustomplot-qt6 REQUIRED) # plain QCustomPlot is for Qt 5
    find_library(QSCINTILLA_LIBRARY qscintilla2_qt6 REQUIRED)
endif()
