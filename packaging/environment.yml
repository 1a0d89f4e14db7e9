# What conda-forge needs to build, test and run BridgeScope. docs/install.md has the commands.
name: bridgescope
channels: [conda-forge, nodefaults]
dependencies:
  - clangxx 21.*
  - cmake >=3.25
  - fonts-conda-forge
  - graphviz
  - libgl-devel
  - libprotobuf
  - lit
  - lld 21.*
  - llvm-tools 21.*
  - llvmdev 21.*
  - mimalloc
  - mlir 21.*
  - ninja
  - python
  - qt6-main
  - zlib
  - zstd
