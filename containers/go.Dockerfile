# The Go runner. Built from an installation's root.
ARG GO_IMAGE=golang:1.27.5-bookworm

FROM ${GO_IMAGE} AS build
# A variant's variables and flags, each quoted for a shell.
ARG BUILD_ENV
ARG BUILD_FLAGS
USER 0:0
WORKDIR /opt/readbench/source
RUN set -- $(GOTOOLCHAIN=local go version) && case $3 in go1.[0-9] | go1.[0-9][!0-9]* | go1.1[0-9]* | go1.20*) \
      echo "go ${3#go} is too old: Readbench needs 1.21 or later" >&2 && exit 1 ;; \
    esac
COPY runners/go .
RUN eval "export CGO_ENABLED=0 GOTOOLCHAIN=local GOCACHE=/tmp/go-cache $BUILD_ENV" \
 && eval "go build -buildvcs=false -trimpath -o ../runner $BUILD_FLAGS" \
 && go clean -cache

# The same base, so that there is nothing more to pull.
FROM ${GO_IMAGE}
WORKDIR /opt/readbench
COPY --from=build /opt/readbench/runner runners/go/runner
