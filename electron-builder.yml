appId: dev.tapwarden.app
directories:
  output: dist
files:
  - out
  - resources
  - "!**/*.map"
  # Only a host on plain Node calls the C library.
  - "!node_modules/{koffi,@koromix}/**"
# Every native module here is built on Node-API, which Electron loads as it is.
npmRebuild: false
asarUnpack:
  - "**/*.node"
  - node_modules/@napi-rs/canvas-*/**
  # Its scripts must keep their modes when they are copied.
  - out/wda/**
electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableCookieEncryption: true
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  resetAdHocDarwinSignature: true
icon: resources/icon.png
publish: null
mac:
  target: dmg
  category: public.app-category.developer-tools
  hardenedRuntime: true
  extendInfo:
    # Without it, macOS 15 denies the local network and shows no prompt.
    NSLocalNetworkUsageDescription: Tapwarden reaches the phones and model servers that you name on your network.
win:
  target: nsis
linux:
  target: AppImage
  category: Development
  executableName: tapwarden
