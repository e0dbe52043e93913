# Shared by the other scripts: installs missing packages and builds. Everything here prints to
# standard error, since standard output is the product's.
# shellcheck shell=bash disable=SC2034 # The variables are for those scripts.

root=$(cd "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/.." && pwd)
build=${HITCHECK_BUILD:-$root/build}
processors=$(getconf _NPROCESSORS_ONLN)

build_packages=(g++ cmake ninja-build pkg-config libbullet-dev libcli11-dev libfmt-dev libstb-dev
  libdeflate-dev libdraco-dev libicu-dev libmd-dev libmeshoptimizer-dev libpolyclipping-dev libre2-dev
  libtinygltf-dev nlohmann-json3-dev fonts-roboto-unhinted fonts-wqy-microhei)
test_packages=(catch2 git libxml2-utils locales parallel python3 python3-jsonschema)
sanitizer_packages=(clang libclang-rt-dev)
style_packages=(clang-format eslint flake8 mypy shellcheck)
# Unlike Debian's default, 14, this version does not search system headers for faults that it would
# then hide. That was most of the time.
clang_tidy=clang-tidy-22

# Stops with the status for "could not run".
give_up() {
  echo "hitcheck: $*" >&2
  exit 2
}

# timed COMMAND...: runs it, and says how long it took.
timed() {
  local start=$SECONDS
  "$@"
  echo "hitcheck: $* took $((SECONDS - start)) s" >&2
}

# as_root COMMAND...
as_root() {
  if (($(id -u) == 0)); then "$@"; else sudo "$@"; fi
}

# install_packages NAME...: installs those of the Debian packages that are missing.
install_packages() {
  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    [[ -f $build/hitcheck ]] ||
      echo "hitcheck: this system has no apt. The build needs its equivalents of: $*" >&2
    return
  fi
  local missing=() package
  for package in "$@"; do
    [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null) == installed* ]] ||
      missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  (($(id -u) == 0)) || command -v sudo >/dev/null || give_up "as root, run: apt-get install ${missing[*]}"
  echo "hitcheck: installing ${missing[*]}" >&2
  local apt=(as_root env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
  "${apt[@]}" update >&2 || echo "hitcheck: trying the package lists as they are" >&2
  "${apt[@]}" install -y --no-install-recommends "${missing[@]}" >&2 </dev/null ||
    give_up "could not install: ${missing[*]}"
}

# configure [NAME=VALUE...]: runs CMake if there is no build yet, or an option differs.
configure() {
  local options=() option
  for option in "$@"; do
    grep -qsx "${option%%=*}:[A-Z]*=${option#*=}" "$build/CMakeCache.txt" || options+=("-D$option")
  done
  [[ ! -f $build/cmake_install.cmake ]] || ((${#options[@]})) || return 0
  if [[ ! -f $build/CMakeCache.txt ]] && command -v ninja >/dev/null; then options+=(-G Ninja); fi
  cmake -S "$root" -B "$build" --log-level=WARNING "${options[@]}" >&2 || give_up "CMake failed"
}

# build_target NAME: silent when the target is up to date.
build_target() {
  mkdir -p "$build"
  (
    # Several commands started at once take turns.
    if command -v flock >/dev/null; then flock 9; fi
    [[ -f $build/hitcheck || -f $build/hitcheck.exe ]] || echo "hitcheck: building, which takes a few minutes once" >&2
    cmake --build "$build" --target "$1" --parallel "$processors" \
      >"$build/build.log" 2>&1 </dev/null || {
      cat "$build/build.log" >&2
      exit 1
    }
  ) 9>"$build/build.lock" || give_up "the build failed"
}
