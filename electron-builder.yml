# `npm run dist` builds the installer for the system that it runs on, into dist/.
appId: org.limn.workstation
artifactName: Limn-${version}-${os}-${arch}.${ext}
icon: resources/icon.png
files:
  - out
  - resources
# Everything stays unpacked: sensor drivers are native, and workers and the capture process start from files.
asar: false
# koffi and kinect2 ship binaries for Node-API, which Electron loads as they are.
npmRebuild: false

win:
  target: nsis
nsis:
  oneClick: false
  allowToChangeInstallationDirectory: true

mac:
  target: dmg
  category: public.app-category.education
  # Signed ad hoc, which Apple silicon needs. A hardened app could not load Homebrew's libfreenect.
  identity: "-"
  hardenedRuntime: false

linux:
  target: [AppImage, tar.gz]
  category: Science
  syncDesktopName: true
