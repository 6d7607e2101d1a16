set(CMAKE_AUTOMOC ON)
set(CMAKE_AUTORCC ON)

file(GLOB_RECURSE gui_sources CONFIGURE_DEPENDS *.cpp)
list(FILTER gui_sources EXCLUDE REGEX "/main\\.cpp$")
add_library(lanescope_gui STATIC ${gui_sources} "${PROJECT_SOURCE_DIR}/resources/resources.qrc")
target_link_libraries(lanescope_gui
    PUBLIC lanescope_arguments Qt6::Widgets Qt6::Svg Qt6::PrintSupport "${QCUSTOMPLOT_LIBRARY}" "${QSCINTILLA_LIBRARY}")
target_compile_definitions(lanescope_gui PUBLIC QCUSTOMPLOT_USE_LIBRARY)
target_compile_options(lanescope_gui PRIVATE -O1) # its time is spent inside Qt

add_executable(lanescope main.cpp)
target_link_libraries(lanescope PRIVATE lanescope_gui)
add_dependencies(lanescope workers)
install(TARGETS lanescope)
