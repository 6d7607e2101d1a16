# Run as a script. Writes OUTPUT, which defines kernelFiles() from FILES. Each goes by its folder and its name.
set(entries "")
foreach(file IN LISTS FILES)
    file(READ "${file}" text)
    string(REGEX MATCH "[^/]*/[^/]*$" name "${file}")
    string(APPEND entries "    {\"${name}\", R\"kernel(${text})kernel\"},\n")
endforeach()
file(WRITE "${OUTPUT}" "#include \"kernels/framework/kernel_files.h\"

static constexpr lanescope::KernelFile files[] = {
${entries}};

std::span<const lanescope::KernelFile> lanescope::kernelFiles() {
    return files;
}
")
