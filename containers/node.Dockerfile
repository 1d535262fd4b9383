# The JavaScript runner on Node. Built from an installation's root.
ARG NODE_IMAGE=node:26.15.1-bookworm-slim
FROM ${NODE_IMAGE}
WORKDIR /opt/readbench
COPY runners/js runners/js
