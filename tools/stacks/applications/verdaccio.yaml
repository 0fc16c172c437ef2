# It has no uplink, and lets anybody on loopback publish. VERDACCIO_STORAGE_PATH replaces the storage.
storage: storage
web:
  enable: false
packages:
  "**":
    access: $all
    publish: $all
log: { type: stdout, format: pretty, level: http }
