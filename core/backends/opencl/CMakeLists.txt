# Through pkg-config, because CMake's own search would take the loader in a CUDA toolkit for the system's.
pkg_check_modules(opencl REQUIRED IMPORTED_TARGET OpenCL)
core_library(backends/opencl PUBLIC PkgConfig::opencl)
