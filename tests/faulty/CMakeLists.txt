# Drivers and a layer that bring about what the software devices never do.
add_compile_options(-fno-sanitize=all)
foreach(fault aborts sleeps)
    add_library(driver_that_${fault} MODULE driver.cpp)
    target_compile_definitions(driver_that_${fault} PRIVATE FAULT=${fault})
endforeach()
add_library(lesser_gpu MODULE lesser_gpu_layer.cpp)
target_link_libraries(lesser_gpu PRIVATE ${CMAKE_DL_LIBS})
configure_file(lesser_gpu.json . COPYONLY)
