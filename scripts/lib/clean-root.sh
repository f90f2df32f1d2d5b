# shellcheck shell=bash
# Clean Debian 12 systems in folders under $work, and enough of a Dockerfile's meaning to follow ours in them.

# new_root NAME
new_root() {
  local base=${work:?}/base file
  if [[ ! -d $base ]]; then
    need_packages debootstrap
    rm -rf "$base.partial"
    debootstrap --variant=minbase bookworm "$base.partial" >"$work/debootstrap.log"
    # As in a container, installing a package starts no service.
    printf '#!/bin/sh\nexit 101\n' | install /dev/stdin "$base.partial/usr/sbin/policy-rc.d"
    echo force-unsafe-io >"$base.partial/etc/dpkg/dpkg.cfg.d/quick"
    mv "$base.partial" "$base"
  fi
  rm -rf --one-file-system "${work:?}/$1"
  cp -a "$base" "$work/$1"
  for file in /etc/hosts /etc/resolv.conf; do cp -L $file "$work/$1$file"; done
  cp -L "${NODE_EXTRA_CA_CERTS:-/etc/ssl/certs/ca-certificates.crt}" "$work/$1/etc/host-authorities.pem"
}

# in_root NAME USER COMMAND runs a shell command, which reaches npm as this machine does. Its mounts and processes end
# with it.
in_root() {
  # shellcheck disable=SC2016 # For the inner shell.
  unshare --mount --pid --fork --kill-child bash -ec '
    mount --rbind /dev "$1/dev"
    mount -t proc proc "$1/proc"
    chroot --userspec="$2" "$1" env -i PATH=/usr/local/bin:/usr/bin:/usr/sbin HOME=/tmp/home-"${2%:*}" \
      NODE_EXTRA_CA_CERTS=/etc/host-authorities.pem npm_config_registry="$4" bash -ec "$3"
    exit' in_root "$work/$1" "$2" "$3" "$(npm config get registry)"
}

# follow_docker_stage NUMBER ROOT carries out one stage of docker/Dockerfile, with the sources already in the root
# named "build". It leaves the image's user, settings and commands in image_* variables.
# shellcheck disable=SC2034 # The caller reads them.
follow_docker_stage() {
  local stage=0 instruction rest
  image_user=0:0 image_setup=''
  # shellcheck disable=SC2162 # A backslash continues a line, as in a Dockerfile.
  while read -u 3 instruction rest; do
    [[ $instruction == FROM ]] && stage=$((stage + 1))
    ((stage == $1)) || continue
    case "$instruction $rest" in
      'FROM debian:12-slim'* | 'COPY . .' | VOLUME* | EXPOSE* | '#'* | ' ') ;;
      'COPY --from=build '*)
        read -r _ from to <<<"$rest"
        # shellcheck disable=SC2086 # A pattern.
        cp "$work/build"$from "$work/$2$to"
        ;;
      RUN*) in_root "$2" "$image_user" "$image_setup $rest" ;;
      WORKDIR*) image_setup+="cd $rest;" ;;
      ENV*) image_setup+="export $rest;" ;;
      USER*) image_user=$rest ;;
      HEALTHCHECK*) image_health=$(tr -d '[],' <<<"${rest#*CMD}") ;;
      ENTRYPOINT*) image_entrypoint=$(tr -d '[],' <<<"$rest") ;;
      *) die "Cannot follow this line of docker/Dockerfile: $instruction $rest" ;;
    esac
  done 3<"${root:?}/docker/Dockerfile"
}
