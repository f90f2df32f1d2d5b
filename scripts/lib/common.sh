# shellcheck shell=bash
# Shared by the scripts: where things are, and how missing tools get installed.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}
export CMAKE_BUILD_PARALLEL_LEVEL=$jobs

say() { printf '%s\n' "$*" >&2; }

die() {
  say "$*"
  exit 1
}

has() { command -v "$1" >/dev/null; }

# Prints the comment at the top of the running script.
usage() { sed -n '2,/^[^#]/s/^# \{0,1\}//p' "$0"; }

build_tree() {
  if [[ $1 == release ]]; then echo "$root/build"; else echo "$root/build-$1"; fi
}

as_root() {
  if ((EUID == 0)); then
    "$@"
  elif has sudo; then
    sudo "$@"
  else
    die "This step needs root, and there is no sudo. As root, run: $*"
  fi
}

update_package_lists() {
  # One broken third-party source must not stop us: a package that is really unavailable fails next.
  [[ -n ${package_lists_fresh:-} ]] || as_root apt-get update -qq || true
  package_lists_fresh=yes
}

# Installs those of the named Debian packages that are missing. Elsewhere, CMake says what it lacks.
need_packages() {
  has apt-get || return 0
  local package missing=()
  for package; do
    [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
  done
  ((${#missing[@]})) || return 0
  say "Installing missing packages: ${missing[*]}"
  update_package_lists
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends --no-remove \
    -o DPkg::Lock::Timeout=300 "${missing[@]}" >/dev/null ||
    die "They could not be installed. To see why, run as root: apt-get install ${missing[*]}"
}

# Prints 81 for Boost 1.81, and 0 if there is no Boost.
boost_minor_version() {
  sed -n 's/^#define BOOST_LIB_VERSION "1_\([0-9]*\).*/\1/p' /usr/include/boost/version.hpp 2>/dev/null || echo 0
}

# Two versions of Boost cannot be installed together, so its libraries are chosen to match its headers.
need_boost() {
  if (($(boost_minor_version) < 81)); then
    # Debian 12's default version is too old.
    if grep -qs bookworm /etc/os-release; then need_packages libboost1.81-dev; else need_packages libboost-dev; fi
  fi
  local minor
  minor=$(boost_minor_version)
  need_packages "libboost-url1.$minor-dev"
  ((minor < 86)) || need_packages "libboost-process1.$minor-dev"
}

need_build_packages() {
  local packages=(ca-certificates pkgconf doctest-dev libcli11-dev libexpected-dev libfmt-dev libjemalloc-dev libpq-dev
    libspdlog-dev libsqlite3-dev libssl-dev libutf8proc-dev nlohmann-json3-dev)
  has g++ || packages+=(g++)
  has cmake || packages+=(cmake)
  has ninja || packages+=(ninja-build)
  has npm || packages+=(nodejs npm)
  need_packages "${packages[@]}"
  need_boost
}

is_packaged() {
  has apt-get || return 1
  apt-cache show "$1" &>/dev/null || { update_package_lists && apt-cache show "$1" &>/dev/null; }
}

# Sets $tidy. Version 22 takes half the time, since it skips the libraries' headers. Debian 12's default, 14, cannot
# parse libstdc++'s ranges.
need_clang_tidy() {
  tidy=clang-tidy-22
  has $tidy || is_packaged $tidy || tidy=clang-tidy-16
  has $tidy || need_packages $tidy
}

# Clang builds with sanitizers in half the time that g++ takes.
choose_sanitizing_compiler() {
  if [[ -z ${CXX:-} ]] && is_packaged clang-22; then
    need_packages clang-22 libclang-rt-22-dev
    export CXX=clang++-22
  fi
}

# need_unpacked PROGRAM PACKAGE puts a server's program on the PATH without installing its package, which would start
# a service on a public port.
need_unpacked() {
  local tools=$root/build/tools
  export PATH=$PATH:/usr/sbin:$tools/usr/bin:$tools/usr/sbin
  has "$1" && return
  has apt-get || die "Install $1, then try again."
  say "Unpacking the missing package $2 into build/tools"
  mkdir -p "$tools"
  update_package_lists
  (cd "$tools" && apt-get download -qq "$2" && dpkg -x "$2"_*.deb . && rm "$2"_*.deb)
}

need_node_modules() {
  local folder=$root/$1
  [[ -x $folder/node_modules/.bin/eslint && $folder/node_modules/.package-lock.json -nt $folder/package-lock.json ]] &&
    return
  say "Installing the npm packages of $1/"
  (cd "$folder" && npm ci --include=dev --no-audit --no-fund --loglevel=error)
}
