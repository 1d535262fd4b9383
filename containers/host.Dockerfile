# A whole pinned host: Readbench with Java, Node and Go. compose.yaml names the bases, and builds it from a checkout.
ARG MAVEN_IMAGE
ARG JAVA_IMAGE
ARG NODE_IMAGE
ARG GO_IMAGE

FROM ${MAVEN_IMAGE} AS build
WORKDIR /source
COPY . .
RUN mvn --batch-mode --quiet -Dmaven.test.skip -Darchive.skip package

FROM ${NODE_IMAGE} AS node

FROM ${GO_IMAGE} AS go

FROM ${JAVA_IMAGE}
COPY --from=node /usr/local/bin/node /usr/local/bin/node
COPY --from=node /usr/lib/*/libatomic.so.1 /usr/lib/
COPY --from=go /usr/local/go /usr/local/go
COPY --from=build /source/java-core/target/readbench /opt/readbench
ENV PATH=/usr/local/go/bin:${PATH} HOME=/var/cache/readbench XDG_CACHE_HOME=/var/cache/readbench
WORKDIR /readbench
ENTRYPOINT ["sh", "/opt/readbench/containers/as-owner.sh", "/opt/readbench/bin/compare"]
