#!/bin/sh
# Runs a command as the owner of the checkout, so that the results are theirs. Compose cannot pass a user's id by
# itself, so it mounts one of their files.
set -eu

uid=$(stat -c %u /etc/readbench-owner)
gid=$(stat -c %g /etc/readbench-owner)
for folder in results "$HOME"; do
  # Docker makes a missing folder as root.
  if [ "$(stat -c %u "$folder")" = 0 ]; then chown "$uid:$gid" "$folder"; fi
done
exec setpriv --reuid "$uid" --regid "$gid" --clear-groups "$@"
