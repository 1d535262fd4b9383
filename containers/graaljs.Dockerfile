# The JavaScript runner in the GraalJS embedding. Built from an installation's root.
ARG JAVA_IMAGE=eclipse-temurin:25.0.3_9-jdk-noble
FROM ${JAVA_IMAGE}
WORKDIR /opt/readbench
COPY runners/graaljs runners/graaljs
COPY runners/js runners/js
# The arguments that write the AOT cache, quoted for a shell. A JVM that cannot write one runs without.
ARG AOT_TRAINING
RUN eval "java $AOT_TRAINING" || true
