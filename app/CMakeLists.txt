add_library(lanescope_worker STATIC worker/channel.cpp worker/worker.cpp)
target_link_libraries(lanescope_worker PUBLIC lanescope_lab lanescope_protocol lanescope_trial)

foreach(backend IN LISTS LANESCOPE_BACKENDS)
    add_executable(lanescope-worker-${backend} worker/main.cpp)
    target_compile_definitions(lanescope-worker-${backend} PRIVATE LANESCOPE_DRIVER=${backend}Driver)
    target_link_libraries(lanescope-worker-${backend} PRIVATE lanescope_worker lanescope_trials_${backend})
    add_dependencies(workers lanescope-worker-${backend})
    install(TARGETS lanescope-worker-${backend} DESTINATION ${LANESCOPE_WORKER_FOLDER})
endforeach()

# An installation can pack itself, for another machine.
file(READ ../packaging/NOTICES notices)
file(READ ../LICENSE licence)
file(GENERATE OUTPUT "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/lanescope-licence" CONTENT "${notices}\n${licence}")
configure_file(../packaging/bundle.sh "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/lanescope-bundle" COPYONLY)
install(PROGRAMS "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/lanescope-bundle" DESTINATION ${LANESCOPE_WORKER_FOLDER})
install(FILES "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/lanescope-licence" DESTINATION ${LANESCOPE_WORKER_FOLDER})

lanescope_library(lanescope_arguments FOLDERS arguments PUBLIC lanescope_catalogue lanescope_tasks CLI11::CLI11)

file(GLOB_RECURSE cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(lanescope-cli ${cli_sources})
target_link_libraries(lanescope-cli PRIVATE lanescope_arguments lanescope_batch)
add_dependencies(lanescope-cli workers)
install(TARGETS lanescope-cli)

if(LANESCOPE_GUI)
    add_subdirectory(gui)
endif()
