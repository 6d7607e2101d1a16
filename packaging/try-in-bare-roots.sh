#!/usr/bin/env bash
# Tries the last commit in minimal Debian roots, where no package that this machine happens to have can hide a missing
# one. It needs root. Each STAGE builds a root of its own, and the default is all of them.
#
#   source    Debian 12: ./dev run, package and bundle, and cmake --install, as an ordinary user with sudo
#   package   Debian 12: the .deb that `source` left in build/roots/, with no checkout
#   bundle    Debian 12: the bundle that `source` left there, with only the C library and a driver
#   newer     Debian 13: ./dev run
set -euo pipefail

root=$(cd -- "$(dirname -- "${BASH_SOURCE[0]}")/.." && pwd)
made=$root/build/roots
mkdir -p "$made"
rm -rf "$made/source.git"
git clone --quiet --bare "$root" "$made/source.git"

# in_root SUITE PACKAGES AS_ROOT AS_USER: runs two scripts in a new root, whose /made is shared with the other stages.
# shellcheck disable=SC2016 # mmdebstrap gives each hook its root as $1
in_root() {
    printf 'set -eux\n%s\n' "$3" >"$made/as-root.sh"
    printf 'set -eux\n%s\n' "$4" >"$made/as-user.sh"
    mmdebstrap --variant=minbase --include="$2" --format=null --aptopt='Acquire::Check-Valid-Until "false"' \
        --customize-hook='mkdir "$1/made"' --customize-hook="sync-in '$made' /made" \
        --customize-hook='chroot "$1" sh -c "useradd --create-home user && chown -R user /made && sh /made/as-root.sh"' \
        --customize-hook='chroot "$1" su --login user --command "bash /made/as-user.sh"' \
        --customize-hook="sync-out /made '$made'" "$1"
}

may_sudo='echo "user ALL=(ALL) NOPASSWD: ALL" >/etc/sudoers.d/user'
runs='git clone "file:///made/source.git" lanescope
lanescope/dev run --screenshot window.png --exit
test -s window.png
lanescope/build/release/bin/lanescope-cli run matmul --device cpu,opencl,vulkan --size 64 --skip-limits'

stages=("$@")
((${#stages[@]} > 0)) || stages=(source package bundle newer)
for stage in "${stages[@]}"; do
    case $stage in
    source)
        in_root bookworm git,sudo "$may_sudo" "$runs"'
            lanescope/dev package
            lanescope/dev bundle
            cp lanescope/build/*.deb lanescope/build/*.tar.gz /made
            cmake --install lanescope/build/release --prefix "my programs"
            rm -rf lanescope
            "my programs/bin/lanescope-cli" tour
            "my programs/bin/lanescope" run hello --exit'
        ;;
    package)
        in_root bookworm xvfb,xauth 'apt-get install -y -qq /made/*.deb >/dev/null' '
            lanescope-cli tour
            xvfb-run lanescope run matmul --size 64 --screenshot /made/package.png --exit'
        ;;
    bundle)
        in_root bookworm mesa-vulkan-drivers 'dpkg --purge --force-depends libvulkan1' '
            mkdir "any folder" && tar -C "any folder" -xzf /made/*.tar.gz
            "any folder"/*/bin/lanescope-cli tour --device cpu,vulkan'
        ;;
    newer) in_root trixie git,sudo "$may_sudo" "$runs" ;;
    *)
        echo "There is no stage \"$stage\". Choose from: source, package, bundle, newer." >&2
        exit 2
        ;;
    esac
    echo "Passed: $stage"
done
