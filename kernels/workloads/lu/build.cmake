pkg_check_modules(lapack REQUIRED IMPORTED_TARGET GLOBAL openblas lapacke)
library_variant(cpu LINK PkgConfig::lapack)
library_variant(cuda HEADER "${CUDA_INCLUDE_DIR}/cusolverDn.h")
