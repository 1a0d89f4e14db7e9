# micromamba create -f packaging/environment.yml; docs/install.md has the build commands.
name: bridgescope
channels: [conda-forge]
dependencies:
  - cmake >=3.25
  - cxx-compiler
  - c-compiler
  - font-ttf-dejavu-sans-mono
  - fonts-conda-forge
  - graphviz
  - libgl-devel
  - libprotobuf
  - lit
  - llvm-tools 22.*
  - llvmdev 22.*
  - mimalloc
  - mlir 22.*
  - ninja
  - pkg-config
  - python >=3.11
  - qt6-main
  - zlib
