name: Test

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  linux:
    name: npm test on Linux
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      - name: Install what the window and the keychain need
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq --no-install-recommends libgtk-3-0t64 libnss3 libasound2t64 libgbm1 \
            libsecret-1-dev xvfb xauth dbus-x11 gnome-keyring openssl procps
      - name: Let Chromium start its sandbox
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: npm test

  simulator:
    name: Live check on an iOS Simulator
    runs-on: macos-15
    timeout-minutes: 40
    env:
      # A shared runner is far slower than a phone.
      IOS_MCP_TIMING__COMMAND_TIMEOUT_S: 40
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      - name: Install and build
        run: npm ci
      - name: Choose an iPhone that this Xcode can build for
        run: |
          sdk=$(xcrun --sdk iphonesimulator --show-sdk-version)
          udid=$(node bin/tapwarden.js devices --json | jq -er --arg sdk "$sdk" \
            'first(.[] | select(.kind == "simulator" and .os == $sdk and (.name | startswith("iPhone")))).udid')
          echo "UDID=$udid" >> "$GITHUB_ENV"
      - name: Run the live check
        run: node bin/tapwarden.js doctor --live --device "$UDID" --report live-check.md
      - name: Show the report
        if: ${{ !cancelled() && hashFiles('live-check.md') != '' }}
        run: cat live-check.md >> "$GITHUB_STEP_SUMMARY"

  package:
    name: Package and open the app on macOS
    runs-on: macos-15
    timeout-minutes: 30
    env:
      CSC_IDENTITY_AUTO_DISCOVERY: "false"
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      - run: npm run package -- --dir
      - name: Open it, and run a flow on its practice phone
        run: |
          app=$(echo dist/mac*/Tapwarden.app)
          plutil -extract NSLocalNetworkUsageDescription raw "$app/Contents/Info.plist"
          test -x "$app/Contents/Resources/app.asar.unpacked/out/wda/Scripts/embed-runner-icon.sh"
          export IOS_MCP_HOME="$RUNNER_TEMP/state"
          open --env "IOS_MCP_HOME=$IOS_MCP_HOME" "$app" --args --practice
          for _ in $(seq 60); do test -f "$IOS_MCP_HOME/endpoint.json" && break; sleep 1; done
          echo '{ version: 1, name: Open, steps: [ { launch_app: { app: Settings } } ] }' > "$RUNNER_TEMP/open.yaml"
          node bin/tapwarden.js flow run "$RUNNER_TEMP/open.yaml"
          pgrep -f "Tapwarden Helper .Renderer"
