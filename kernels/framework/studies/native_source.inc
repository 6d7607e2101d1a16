// Include this inside a class derived from NativeThread. It brings in the kernel file that LS_KERNEL_FILE names.

#define kernel
#define global
#define constant static constexpr
#define ATOMICS64 1
#include LS_KERNEL_FILE
#undef kernel
#undef global
#undef constant
#undef ATOMICS64
#undef LS_KERNEL_FILE
