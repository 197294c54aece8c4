# For a plain `dagster dev` in this folder. `ifforge ui` keeps its instance in IFFORGE_HOME.
telemetry:
  enabled: false
