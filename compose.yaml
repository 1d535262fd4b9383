# Pinned hosts, for which Docker is all that you need:
#   docker compose run --rm compare --runs=5
#   docker compose run --rm compare-2cpu --runs=5
services:
  compare: &host
    image: readbench-host
    pull_policy: build
    build:
      context: .
      dockerfile: containers/host.Dockerfile
      args:
        MAVEN_IMAGE: ${READBENCH_MAVEN_IMAGE:-maven:3.10.3-eclipse-temurin-25-noble}
        JAVA_IMAGE: ${READBENCH_JAVA_IMAGE:-eclipse-temurin:25.0.3_9-jdk-noble}
        NODE_IMAGE: ${READBENCH_NODE_IMAGE:-node:26.15.1-bookworm-slim}
        GO_IMAGE: ${READBENCH_GO_IMAGE:-golang:1.27.5-bookworm}
    init: true
    network_mode: none
    # These three only serve to become the user, which drops them.
    cap_drop: [ALL]
    cap_add: [CHOWN, SETGID, SETUID]
    security_opt: [no-new-privileges]
    volumes:
      - ./results:/readbench/results
      - ./compose.yaml:/etc/readbench-owner:ro
      - cache:/var/cache/readbench

  compare-1cpu: &pinned
    <<: *host
    profiles: [pinned]
    cpuset: "0"
    mem_limit: 4g
    memswap_limit: 4g

  compare-2cpu:
    <<: *pinned
    cpuset: "0-1"

  compare-4cpu:
    <<: *pinned
    cpuset: "0-3"

volumes:
  cache:
