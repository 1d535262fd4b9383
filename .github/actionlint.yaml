# A GitHub runner that older releases of actionlint do not know.
self-hosted-runner:
  labels: [macos-26-intel]
