find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)
set(CMAKE_AUTOMOC ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")

set(programs "${PROJECT_BINARY_DIR}/bin")
set(scratch "${CMAKE_CURRENT_BINARY_DIR}/scratch")
set(standin "${CMAKE_CURRENT_BINARY_DIR}/standin")

lanescope_library(lanescope_test_support FOLDERS support PUBLIC lanescope_batch lanescope_exercises lanescope_trial Qt6::Test rapidcheck)

# Tests keep out of the user's own runs and settings. Only the drivers' kernel caches are shared with real use.
set(environment
    "LANESCOPE_PROGRAMS=${programs}"
    "XDG_DATA_HOME=${scratch}/data"
    "XDG_CONFIG_HOME=${scratch}/config"
    "LANESCOPE_CACHE=${scratch}/cache"
    "STANDIN_FOLDER=${standin}"
    "STANDIN_CACHE=${scratch}/standin"
    "LC_ALL=C.UTF-8"
    "LANGUAGE=en"
    "RC_PARAMS=seed=1 max_success=300"
    "QTEST_FUNCTION_TIMEOUT=3600000")

# lanescope_test(NAME) builds NAME_test.cpp. LAUNCHER is a command to run it under.
function(lanescope_test name)
    cmake_parse_arguments(PARSE_ARGV 1 ARG "" "" "LINK;LABELS;LAUNCHER;ENVIRONMENT")
    add_executable(${name}_test ${name}_test.cpp)
    target_link_libraries(${name}_test PRIVATE lanescope_test_support ${ARG_LINK})
    target_compile_options(${name}_test PRIVATE -O0) # they spend their time in the code under test
    add_dependencies(${name}_test lanescope-cli)
    add_test(NAME ${name} COMMAND ${ARG_LAUNCHER} $<TARGET_FILE:${name}_test>)
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "${environment};${ARG_ENVIRONMENT}" LABELS "${ARG_LABELS}" TIMEOUT 3600)
endfunction()

set(api_backends lanescope_backends_opencl lanescope_backends_vulkan)
if("cuda" IN_LIST LANESCOPE_BACKENDS)
    add_subdirectory(standin)
    list(APPEND api_backends lanescope_backends_cuda)
    target_compile_definitions(lanescope_test_support PUBLIC LANESCOPE_HAS_CUDA)
    add_dependencies(lanescope_test_support standin_cuda standin_nvrtc standin_nvml)
    lanescope_test(cuda LINK lanescope_backends_cuda)
    lanescope_test(standin LINK lanescope_backends_cuda ENVIRONMENT "LD_LIBRARY_PATH=${standin}")
endif()

add_subdirectory(faulty)
set(faulty "FAULTY_FOLDER=${CMAKE_CURRENT_BINARY_DIR}/faulty")
lanescope_test(drivers ENVIRONMENT "${faulty}" LABELS drivers)
lanescope_test(checkup ENVIRONMENT "${faulty}")
# `./dev drivers` installs what these two need, and runs them.
foreach(name other_drivers vendor_compilers)
    lanescope_test(${name} ENVIRONMENT "${faulty}" "DRIVERS_FOLDER=${PROJECT_SOURCE_DIR}/build/drivers" LABELS drivers extra-packages)
endforeach()
add_dependencies(lanescope_test_support driver_that_aborts driver_that_sleeps lesser_gpu posing_opencl wake_shim)

lanescope_test(model)
lanescope_test(plan)
lanescope_test(store)
lanescope_test(analysis)
lanescope_test(verdict)
lanescope_test(compare)
lanescope_test(dialect)
lanescope_test(measure LINK lanescope_backends_vulkan)
lanescope_test(checks LINK lanescope_trials_cpu LABELS threads)
lanescope_test(device LINK ${api_backends} lanescope_variants_device
    ENVIRONMENT "LD_LIBRARY_PATH=${standin}" LANESCOPE_VULKAN_VALIDATION=1)
lanescope_test(planning LINK lanescope_variants_device)
lanescope_test(compile LINK lanescope_trial)
lanescope_test(supervision LABELS threads)
lanescope_test(cli)
lanescope_test(selftest)
lanescope_test(workloads ENVIRONMENT "LD_LIBRARY_PATH=${standin}")
lanescope_test(studies)
lanescope_test(split LABELS threads)
lanescope_test(lab ENVIRONMENT "LD_LIBRARY_PATH=${standin}")
lanescope_test(translation ENVIRONMENT "RC_PARAMS=seed=1 max_success=20 noshrink=1")
lanescope_test(tuning ENVIRONMENT "LD_LIBRARY_PATH=${standin}")
lanescope_test(oclgrind)

lanescope_test(remote)
lanescope_test(batch
    ENVIRONMENT "CLUSTER_FOLDER=${CMAKE_CURRENT_SOURCE_DIR}/cluster" "CONDOR_FOLDER=${PROJECT_SOURCE_DIR}/build/condor/bin")

if(LANESCOPE_GUI)
    lanescope_test(chart LINK lanescope_gui ENVIRONMENT QT_QPA_PLATFORM=offscreen)
    add_dependencies(chart_test lanescope)
    lanescope_test(bad_days ENVIRONMENT QT_QPA_PLATFORM=offscreen)
    add_dependencies(bad_days_test lanescope)
    foreach(name window exploring lab_page soak lessons languages machines)
        lanescope_test(${name} LINK lanescope_gui
            LAUNCHER xvfb-run --auto-servernum "--server-args=-screen 0 1920x1200x24"
            ENVIRONMENT QT_QPA_PLATFORM=xcb QT_QPA_PLATFORMTHEME=generic LUPDATE=$<TARGET_FILE:Qt6::lupdate>)
        set_tests_properties(${name} PROPERTIES RESOURCE_LOCK display) # two at once could pick the same number
        add_dependencies(${name}_test lanescope)
    endforeach()
endif()
