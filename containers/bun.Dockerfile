# The JavaScript runner on Bun. Built from an installation's root.
ARG BUN_IMAGE=oven/bun:1.5.0-slim
FROM ${BUN_IMAGE}
WORKDIR /opt/readbench
COPY runners/js runners/js
