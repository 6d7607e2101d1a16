# The architecture: each folder, and the folders that it may include. It may also include whatever those may.
# A folder can name only those that come before it here, so there is no cycle. CheckLayers.cmake holds the source to this.

function(layer folder)
    set(reach ${folder})
    foreach(used IN LISTS ARGN)
        if(NOT used IN_LIST layers)
            message(FATAL_ERROR "${folder} cannot use ${used}, which is not below it.")
        endif()
        list(APPEND reach ${reach_${used}})
    endforeach()
    list(REMOVE_DUPLICATES reach)
    set(layers ${layers} ${folder} PARENT_SCOPE)
    set(uses_${folder} ${ARGN} PARENT_SCOPE)
    set(reach_${folder} ${reach} PARENT_SCOPE)
endfunction()

# A layer for the folder of each file that matches, so that none of them can include another. It lists them in `out`.
macro(layers_beside out pattern)
    file(GLOB ${out} RELATIVE "${PROJECT_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}/${pattern}")
    list(TRANSFORM ${out} REPLACE "/[^/]*$" "")
    foreach(folder IN LISTS ${out})
        layer(${folder} ${ARGN})
    endforeach()
endmacro()

layer(core/model)
layer(core/platform core/model)
layer(core/dialect core/model)
layer(core/json core/model)
layer(core/device core/dialect core/platform)
layer(core/measure core/platform)
layer(core/remote core/platform)
layer(core/backends core/device)
layers_beside(backend_folders core/backends/*/CMakeLists.txt core/backends)
layer(core/analysis core/measure)
layer(core/lab core/device)
layer(core/protocol core/json core/measure)
layer(core/trial core/device core/measure)
layer(core/store core/analysis core/dialect core/json)
layer(core/batch core/remote core/store)
layer(core/run core/lab core/protocol core/remote core/store)
layer(core/tasks core/run)

layer(kernels core/analysis core/lab core/store core/trial ${backend_folders})

layer(kernels/exercises kernels core/tasks)

layer(app kernels/exercises core/batch)
