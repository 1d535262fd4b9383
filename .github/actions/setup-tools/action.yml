name: Set up tools
description: Installs the JDK, Maven, Node and Go at the versions that Readbench pins.

runs:
  using: composite
  steps:
    - uses: actions/setup-java@v6
      with:
        distribution: temurin
        java-version: "25"
        cache: maven
    - name: Install Maven
      shell: bash
      env:
        MAVEN_VERSION: "3.10.3" # The pin of compose.yaml.
      run: '"$GITHUB_ACTION_PATH/install-maven" "$MAVEN_VERSION" "$RUNNER_TEMP/maven" >>"$GITHUB_PATH"'
    - uses: actions/setup-node@v7
      with:
        node-version: "26.15.1" # The pin of containers/node.Dockerfile.
    - uses: actions/setup-go@v7
      with:
        go-version: "1.27.5" # The pin of containers/go.Dockerfile.
        cache: false
