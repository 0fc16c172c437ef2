import { spawnSync } from 'node:child_process'
import { existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { findProgram, PROGRAMS } from '../programs.js'
import { available } from '../support.js'
import { Broker } from './broker.js'

const VERSION = '2.10.0'
const HOME = join(PROGRAMS, `pstest-${VERSION}`)
const PROGRAM = join(HOME, 'pstest')

const SOURCE = `package main

import (
	"fmt"
	"os"
	"time"

	"cloud.google.com/go/pubsub/v2/pstest"
)

func main() {
	fmt.Println("listening on", pstest.NewServerWithAddress(os.Args[1]).Addr)
	time.Sleep(time.Hour)
}
`

export function hasPubsub(): boolean {
  return available(existsSync(PROGRAM) || build(), "Pub/Sub's test server", 'install Go to have it built')
}

/** Google's emulator is in no registry, so this is the in-memory server of Google's client for Go. */
export function startPubsub(): Promise<Broker> {
  return Broker.start((broker) =>
    broker.launch(PROGRAM, { args: [`127.0.0.1:${broker.port}`] }, 'listening on'),
  )
}

function build(): boolean {
  const go = findProgram('go', 'go')
  if (!go) return false
  mkdirSync(HOME, { recursive: true })
  writeFileSync(join(HOME, 'go.mod'), `module pstest\n\nrequire cloud.google.com/go/pubsub/v2 v${VERSION}\n`)
  writeFileSync(join(HOME, 'main.go'), SOURCE)
  const env = { ...process.env, CGO_ENABLED: '0' }
  const { status, stderr } = spawnSync(go, ['build', '-mod=mod', '-o', PROGRAM], {
    cwd: HOME,
    env,
    encoding: 'utf8',
  })
  if (status !== 0) throw new Error(`Go could not build Pub/Sub's test server:\n${stderr}`)
  return true
}
