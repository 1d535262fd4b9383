#!/usr/bin/env bash
# stand-in.sh NAME FOLDER: imports the image stand-in/NAME, made in FOLDER from this machine's own programs and laid
# out like the official image that it replaces. "bare" is Node and a shell, with no other program.
set -euo pipefail

name=$1
root=$2
lib=$root/usr/lib/$(uname -m)-linux-gnu
mkdir -p "$root"/{bin,etc,tmp,usr/bin,usr/local/bin} "$lib"
chmod 755 "$root"
chmod 1777 "$root/tmp"
trees=()

libraries() {
  { ldd "$@" 2>/dev/null || true; } | sed -n 's|^\t[^/]*\(/[^ ]*\) (0x.*|\1|p' | sort -u |
    while read -r library; do
      case $library in
        "$JAVA_HOME"/*) ;;
        */ld-linux*) cp -L --parents "$library" "$root" ;;
        *) cp -L "$library" "$lib" ;;
      esac
    done
}

program() {
  cp -L "$1" "$root$2"
  libraries "$1"
}

# tree SOURCE TARGET: a large folder goes straight into the archive.
tree() {
  local source
  source=$(realpath "$1")
  trees+=("--transform=s|^${source#/}|${2#/}|" -C / "${source#/}")
}

node=$(node -p process.execPath)
program /bin/sh /bin/sh
if [ "$name" != bare ]; then
  for tool in bash basename cat chown cksum cp date dirname env expr find getconf grep id ls mkdir mv readlink rm sed \
    setpriv sha256sum sleep stat sync tr uname which; do
    program "$(type -P "$tool")" "/usr/bin/$tool"
  done
  libraries "$node"
  rm -f "$lib"/libatomic.so.1 # Only Node's image has it.
  if [ -d /usr/lib/locale/C.utf8 ]; then cp -RL --parents /usr/lib/locale/C.utf8 "$root"; fi
fi

case $name in
  bare | node) program "$node" /usr/local/bin/node ;;
  go) tree "$(go env GOROOT)" /usr/local/go ;;
  java | maven)
    tree "$JAVA_HOME" /opt/java/openjdk
    libraries "$JAVA_HOME"/bin/java "$JAVA_HOME"/lib/{server/libjvm,libjava,libnio,libzip}.so
    ;;
esac
if [ "$name" = maven ]; then
  tree "$(dirname "$(realpath "$(type -P mvn)")")/.." /opt/maven
  tree "$MAVEN_REPOSITORY" /opt/repository
  mkdir -p "$root/root/.m2"
  echo 'root:x:0:0::/root:/bin/sh' >"$root/etc/passwd"
  echo '<settings><offline>true</offline><localRepository>/opt/repository</localRepository></settings>' \
    >"$root/root/.m2/settings.xml"
fi

tar -c --dereference --hard-dereference --ignore-failed-read --owner=0 --group=0 --mode=a+rX \
  --exclude={src.zip,jmods,testdata,'*_test.go',go/test,go/src/cmd,_remote.repositories} -C "$root" . "${trees[@]}" |
  docker import --change 'ENV JAVA_HOME=/opt/java/openjdk' \
    --change 'ENV PATH=/opt/java/openjdk/bin:/opt/maven/bin:/usr/local/go/bin:/usr/local/bin:/usr/bin:/bin' \
    - "stand-in/$name"
