# The Java runner. Built from an installation's root.
ARG JAVA_IMAGE=eclipse-temurin:25.0.3_9-jdk-noble
FROM ${JAVA_IMAGE}
WORKDIR /opt/readbench
COPY runners/java runners/java
