# Run as a script. Writes OUTPUT, which defines kernelFiles() from the kernels under FOLDER.
file(GLOB_RECURSE files RELATIVE "${FOLDER}" "${FOLDER}/*.cl" "${FOLDER}/exercises/*.cu" "${FOLDER}/templates/*")
list(REMOVE_DUPLICATES files)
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
