# This file keeps the folder out of the repository's workspace.
minimumReleaseAge: 1440
ignoreScripts: true
