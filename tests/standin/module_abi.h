#pragma once

// What the stand-in driver and a kernel compiled by the stand-in NVRTC know of each other.

namespace standin {

struct Index3 {
    unsigned x, y, z;
};

enum class Fault { Address, Alignment };

struct Module {
    // Set by the module.
    const char* kernelName;
    void (*run)(void** parameters);
    unsigned maxThreads;
    bool hasBarrier;
    char* sharedBegin;
    char* sharedEnd;

    // Set by the driver.
    Index3 thread, block, blockSize, gridSize;
    void (*barrier)(int site);
    void (*access)(unsigned long address, unsigned long bytes);
    void (*fault)(Fault);
    unsigned (*specialRegister)(const char* name);
};

} // namespace standin
