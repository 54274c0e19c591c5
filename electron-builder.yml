appId: game.unrun.app
productName: UNRUN
copyright: The UNRUN project
artifactName: ${productName}-${version}-${os}-${arch}.${ext}
directories:
  output: release
  # Holds icon.png, which scripts/packager.ts draws.
  buildResources: dist/resources
# The page and the shell are bundles, so the app needs no package at run time.
files:
  - dist/page/**
  - dist/electron/**
  - '!node_modules/**'
npmRebuild: false
publish: null
extraMetadata:
  desktopName: unrun.desktop
electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  grantFileProtocolExtraPrivileges: false
  onlyLoadAppFromAsar: true
linux:
  target: AppImage
  executableName: unrun
  category: Game
  syncDesktopName: true
toolsets:
  # The default runtime needs libfuse2, which Ubuntu no longer installs, and adds --no-sandbox.
  appimage: '1.0.3'
win:
  target: nsis
mac:
  target: dmg
  category: public.app-category.puzzle-games
  # Setting fuses breaks Electron's signature, and Apple silicon runs nothing unsigned.
  identity: '-'
  hardenedRuntime: false
