packages:
  - packages/*
  - packages/nest/test/nest11
  - apps/*
  - tools/*

# With this, `npm start` and `npm test` install by themselves.
verifyDepsBeforeRun: install
minimumReleaseAge: 1440

# Some dependencies ship instructions for coding agents, and each install would ask about them.
skills:
  dirs: []

# No dependency needs its install script.
allowBuilds:
  "@apollo/protobufjs": false
  "@prisma/engines": false
  bcrypt: false
  esbuild: false
  msgpackr-extract: false
  prisma: false
  protobufjs: false
