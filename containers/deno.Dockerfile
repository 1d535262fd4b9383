# The JavaScript runner on Deno. Built from an installation's root.
ARG DENO_IMAGE=denoland/deno:debian-2.9.6
FROM ${DENO_IMAGE}
WORKDIR /opt/readbench
COPY runners/js runners/js
# The image's own cache folder is read-only in a run.
ENV DENO_DIR=/tmp/deno
