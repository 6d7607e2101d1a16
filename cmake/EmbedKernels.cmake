# Run as a script. Writes OUTPUT, which defines kernelFiles() from every .cl file under FOLDER.
file(GLOB_RECURSE files RELATIVE "${FOLDER}" "${FOLDER}/*.cl")
set(entries "")
foreach(file IN LISTS files)
    file(READ "${FOLDER}/${file}" text)
    string(APPEND entries "    {\"${file}\", R\"kernel(${text})kernel\"},\n")
endforeach()
file(WRITE "${OUTPUT}" "#include \"kernels/catalogue.h\"

static constexpr lanescope::KernelFile files[] = {
${entries}};

std::span<const lanescope::KernelFile> lanescope::kernelFiles() {
    return files;
}
")
