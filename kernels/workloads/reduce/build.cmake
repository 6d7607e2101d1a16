library_variant(cuda)

# CUB is all templates, so nvcc builds it into a library of its own, which the worker loads if it is there.
if("cuda" IN_LIST LANESCOPE_BACKENDS AND NVCC)
    set(cub "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/liblanescope-cub.so.1")
    add_custom_command(
        OUTPUT "${cub}"
        COMMAND "${NVCC}" -std=c++17 -O2 --shared -Xcompiler=-fPIC --cudart=shared "-I${PROJECT_SOURCE_DIR}"
                -gencode=arch=compute_75,code=compute_75 "-gencode=arch=compute_90,code=[sm_90,compute_90]"
                "${CMAKE_CURRENT_LIST_DIR}/cub_module.cu" -o "${cub}"
        DEPENDS "${CMAKE_CURRENT_LIST_DIR}/cub_module.cu" "${CMAKE_CURRENT_LIST_DIR}/cub_module.h"
        VERBATIM)
    add_custom_target(lanescope_cub DEPENDS "${cub}")
    add_dependencies(workers lanescope_cub)
    install(PROGRAMS "${cub}" DESTINATION ${LANESCOPE_WORKER_FOLDER})
endif()
