# A file's name decides where it is linked, so a new workload's folder needs no entry here.
#
#   spec.cpp, *.cl         everywhere, as the catalogue
#   problem*.cpp           every worker
#   recipe.cpp             every worker
#   cpu*.cpp               the CPU worker
#   device*.cpp            the OpenCL, Vulkan and CUDA workers
#   library_BACKEND.cpp    that backend's worker
file(GLOB specs CONFIGURE_DEPENDS */spec.cpp)
file(GLOB kernel_files CONFIGURE_DEPENDS */*.cl exercises/*.cu templates/*)
file(GLOB problems CONFIGURE_DEPENDS */problem*.cpp */recipe.cpp)
file(GLOB cpu_variants CONFIGURE_DEPENDS */cpu*.cpp)
file(GLOB device_variants CONFIGURE_DEPENDS */device*.cpp)

# Highway makes each of these include itself once for every instruction set.
file(GLOB simd_files */cpu_simd.cpp)
set_source_files_properties(${simd_files} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

set(embed "${PROJECT_SOURCE_DIR}/cmake/EmbedKernels.cmake")
add_custom_command(
    OUTPUT kernel_files.cpp
    COMMAND "${CMAKE_COMMAND}" "-DFOLDER=${CMAKE_CURRENT_SOURCE_DIR}" -DOUTPUT=kernel_files.cpp -P "${embed}"
    DEPENDS ${kernel_files} "${embed}"
    VERBATIM)
add_library(lanescope_catalogue STATIC catalogue.cpp starting_points.cpp kernel_files.cpp ${specs})
target_link_libraries(lanescope_catalogue PUBLIC lanescope_dialect)

lanescope_library(lanescope_exercises FOLDERS exercises PUBLIC lanescope_catalogue lanescope_tasks)

add_library(lanescope_problems STATIC common/freivalds.cpp common/npy.cpp common/random.cpp common/registry.cpp ${problems})
target_include_directories(lanescope_problems SYSTEM PRIVATE "${RANDOM123_INCLUDE_DIR}")
target_link_libraries(lanescope_problems PUBLIC lanescope_catalogue lanescope_analysis lanescope_lab lanescope_trial)

# Nothing refers to a Registration, so these are object libraries, from which the linker drops nothing.
add_library(lanescope_variants_cpu OBJECT ${cpu_variants})
target_link_libraries(lanescope_variants_cpu PUBLIC lanescope_problems lanescope_simd)
add_library(lanescope_variants_device OBJECT ${device_variants})
target_link_libraries(lanescope_variants_device PUBLIC lanescope_problems)
if(NOT LANESCOPE_SANITIZE)
    target_compile_options(lanescope_problems PRIVATE -O3)
    target_compile_options(lanescope_variants_cpu PRIVATE -O3)
endif()

set(libraries_cpu
    PkgConfig::openblas PkgConfig::lapacke PkgConfig::primesieve
    "${FFTW_THREADS_LIBRARY}" "${FFTWF_THREADS_LIBRARY}" PkgConfig::fftw)
set(libraries_opencl PkgConfig::clblast)
foreach(backend IN LISTS LANESCOPE_BACKENDS)
    set(variants lanescope_variants_device)
    if(backend STREQUAL "cpu")
        set(variants lanescope_variants_cpu)
    endif()

    # Everything that one backend's worker links.
    add_library(lanescope_trials_${backend} INTERFACE)
    target_link_libraries(lanescope_trials_${backend} INTERFACE
        $<TARGET_OBJECTS:${variants}> ${variants} lanescope_backends_${backend})

    file(GLOB library_variants CONFIGURE_DEPENDS */library_${backend}.cpp)
    if(backend STREQUAL "cuda")
        set(folders matmul fft lu)
        set(headers cublas_v2.h cufft.h cusolverDn.h)
        foreach(folder header IN ZIP_LISTS folders headers)
            if(NOT EXISTS "${CUDA_INCLUDE_DIR}/${header}")
                message(STATUS "The CUDA toolkit has no ${header}: building without that library variant")
                list(FILTER library_variants EXCLUDE REGEX "/${folder}/library_cuda.cpp$")
            endif()
        endforeach()
    endif()
    if(library_variants)
        add_library(lanescope_libraries_${backend} OBJECT ${library_variants})
        target_link_libraries(lanescope_libraries_${backend}
            PUBLIC lanescope_problems lanescope_backends_${backend} ${libraries_${backend}})
        target_link_libraries(lanescope_trials_${backend} INTERFACE
            $<TARGET_OBJECTS:lanescope_libraries_${backend}> lanescope_libraries_${backend})
    endif()
endforeach()

# VkFFT is one header of 30,000 lines that generates kernels. Its own speed does not matter, and optimising it takes a minute.
set_source_files_properties(fft/library_opencl.cpp PROPERTIES COMPILE_OPTIONS -O0 SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(lanescope_libraries_opencl SYSTEM PRIVATE "${VKFFT_INCLUDE_DIR}")

if("cuda" IN_LIST LANESCOPE_BACKENDS AND NVCC)
    set(cub "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/liblanescope-cub.so.1")
    add_custom_command(
        OUTPUT "${cub}"
        COMMAND "${NVCC}" -std=c++17 -O2 --shared -Xcompiler=-fPIC --cudart=shared "-I${PROJECT_SOURCE_DIR}"
                -gencode=arch=compute_75,code=compute_75 "-gencode=arch=compute_90,code=[sm_90,compute_90]"
                "${CMAKE_CURRENT_SOURCE_DIR}/reduce/cub_module.cu" -o "${cub}"
        DEPENDS reduce/cub_module.cu reduce/cub_module.h
        VERBATIM)
    add_custom_target(lanescope_cub DEPENDS "${cub}")
    install(PROGRAMS "${cub}" DESTINATION ${LANESCOPE_WORKER_FOLDER})
endif()
