load_from:
  - python_module: ifforge.orchestration.definitions
