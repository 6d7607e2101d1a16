#!/usr/bin/env bash
# bundle.sh PROGRAMS ARCHIVE: packs the CLI, the workers and the libraries that they link, to run from any folder.
# The C library and the GPU drivers come from the machine. NVIDIA's libraries are loaded at run time, and never packed.
set -euo pipefail

programs=$1
archive=$2
here=$(dirname -- "${BASH_SOURCE[0]}")
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
top=$stage/lanescope-headless
mkdir -p "$top/bin" "$top/lib/fallback" "$top/licences"
cp "$programs"/lanescope-{cli,bench} "$programs"/lanescope-worker-* "$top/bin"
cat "$here/NOTICES" "$here/../LICENSE" >"$top/licences/lanescope"

ldd "$top"/bin/* | awk '$2 == "=>" { print $1, $3 }' | sort -u | while read -r name path; do
    case $name in
    libc.so* | libm.so* | libdl.so* | libpthread.so* | librt.so*) continue ;;
    # Drivers need these too, and a newer system's drivers need that system's own.
    libstdc++.so* | libgcc_s.so* | libOpenCL.so* | libvulkan.so*) cp -L "$path" "$top/lib/fallback/$name" ;;
    *) cp -L "$path" "$top/lib/$name" ;;
    esac
    package=$(dpkg-query -S "*/$(basename -- "$(readlink -f "$path")")" 2>/dev/null | sed -n '1s/:.*//p') || true
    if [[ -e /usr/share/doc/$package/copyright ]]; then
        cp -L "/usr/share/doc/$package/copyright" "$top/licences/$package"
    fi
done

search="\$ORIGIN/../lib:/usr/lib/$(uname -m)-linux-gnu:/usr/lib64:\$ORIGIN/../lib/fallback"
for file in "$top"/bin/* "$top"/lib/*.so*; do
    patchelf --set-rpath "$search" "$file"
done
if [[ -e $programs/liblanescope-cub.so.1 ]]; then # only now, so that the CUDA runtime which it links is not packed
    cp "$programs/liblanescope-cub.so.1" "$top/bin"
fi
tar -C "$stage" -czf "$archive" lanescope-headless
echo "Wrote $archive. Unpack it anywhere, and run lanescope-headless/bin/lanescope-cli."
