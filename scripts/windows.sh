# Shared by the scripts that build for Windows, after setup.sh. From here on `build` is that build.
# shellcheck shell=bash disable=SC2034,SC2154,SC2164 # They have setup.sh, and stop at any failure.

packages=$build/packages
build=$build/windows
sources=$build/sources
windows_packages=(g++-mingw-w64-x86-64-posix dpkg-dev icu-devtools make python3-six unicode-data)

# Unpacks the libraries' Debian source packages, with package lists of its own, so that the system's
# apt needs no deb-src line.
fetch_sources() {
  local name names=(bullet draco fmtlib icu libdeflate libmd libpolyclipping meshoptimizer re2)
  local apt=(apt-get -qq -o "Dir::Etc::SourceList=$PWD/apt/list" -o Dir::Etc::SourceParts=/dev/null
    -o "Dir::State::Lists=$PWD/apt/lists" -o "Dir::Cache=$PWD/apt" -o "APT::Sandbox::User=$(id -un)")
  mkdir -p apt/lists/partial
  # shellcheck disable=SC2016 # The fields are apt's.
  apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Label: Debian' 'Identifier: Packages' |
    sort -u >apt/list
  [[ -s apt/list ]] || give_up "apt lists no packages of Debian's. As root, run: apt-get update"
  "${apt[@]}" update
  (cd apt && "${apt[@]}" source --download-only "${names[@]}")
  for name in "${names[@]}"; do dpkg-source -q --no-check -x apt/"$name"_*.dsc "$name"; done
  rm -r apt ./*.tar.*
}

# Makes the files that the libraries' own builds would.
generate_sources() {
  touch libmd/config.h
  grep -v TRANSCODER /usr/include/draco/draco_features.h >draco/src/draco/draco_features.h
  PATH=/usr/bin:$PATH make -s -C re2 REBUILD_TABLES=1 re2/{perl_groups,unicode_casefold,unicode_groups}.cc
  # Of ICU's 30 MB of data, only the code pages are needed.
  local data=(icu/source/data/in/icudt*.dat)
  local name=${data[0]##*/}
  mkdir code_pages
  /usr/sbin/icupkg -l "${data[0]}" | grep -vE '\.cnv$|^cnvalias\.icu$' >icu/unused.txt
  /usr/sbin/icupkg -r icu/unused.txt "${data[0]}" "code_pages/$name"
  mv "code_pages/$name" "code_pages/${name%l.dat}.dat" # The name of the array.
  /usr/sbin/genccode -q -d code_pages code_pages/*.dat
  # All of /usr/include would hide MinGW's own C library.
  mkdir include
  ln -s /usr/include/{CLI,catch2,fmt,libdeflate.h,md5.h,meshoptimizer.h,nlohmann,re2,tiny_gltf.h,unicode} \
    /usr/include/{bullet,polyclipping,stb}/* ../draco/src/draco include
}

# configure_windows [NAME=VALUE...]
configure_windows() {
  install_packages "${build_packages[@]}" "${windows_packages[@]}"
  if [[ ! -d $sources/include ]]; then
    echo "hitcheck: fetching the libraries' sources" >&2
    rm -rf "$sources"
    mkdir -p "$sources"
    (
      cd "$sources"
      fetch_sources
      generate_sources
    ) >&2
  fi
  configure "CMAKE_TOOLCHAIN_FILE=$root/cmake/windows/Toolchain.cmake" "HITCHECK_SOURCES=$sources" "$@"
}
