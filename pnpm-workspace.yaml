packages:
  - packages/*
lockfileIncludeTarballUrl: false
# npm leaves a node_modules of its own when it installs this package from git.
confirmModulesPurge: false
ignoredBuiltDependencies:
  - esbuild
