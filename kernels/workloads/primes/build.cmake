pkg_check_modules(primesieve REQUIRED IMPORTED_TARGET GLOBAL primesieve)
library_variant(cpu LINK PkgConfig::primesieve)
