// Other work, other libraries and other processes.
import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { fileURLToPath } from 'node:url'
import { Load } from '../clients/index.js'
import { freePort, tempFolder } from '../support.js'
import { useDb } from './routes.js'
import type { Scenario } from './scenario.js'
import { expectDrains, expectOk, type Service, type Stage } from './stage.js'

function watcherScenario(name: string, start: (stage: Stage, folder: string) => Promise<Service>): Scenario {
  return {
    name,
    async run(stage) {
      using folder = tempFolder()
      const watched = join(folder.path, 'config.js')
      writeFileSync(watched, '1')
      const service = await start(stage, folder.path)
      const { answer } = await service.begin('/work?ms=1500')
      // A watcher may not be watching yet when its child is up.
      for (const version of ['2', '3']) await sleep(500, writeFileSync(watched, version))
      expectOk(await answer)
      await service.child.waitFor(/db closed[\s\S]*listening on/)
    },
  }
}

function startCluster(stage: Stage, port: number): Promise<Service> {
  const primary = fileURLToPath(new URL('./cluster-primary.js', import.meta.url))
  return stage.start({ env: { PORT: String(port) } }, [primary, ...stage.command])
}

export const surroundings: Scenario[] = [
  {
    name: 'work goes on after the response, under track',
    needs: ['own-api'],
    service({ app, own: { shutdown }, listen }) {
      async function sendReceipt(): Promise<void> {
        await shutdown.track('render', () => sleep(300))
        await shutdown.track('send', () => sleep(300).then(useDb))
        console.log('receipt sent')
      }
      app.route('/pay', async () => {
        void sendReceipt()
        return { body: 'done' }
      })
      return listen()
    },
    async run(stage) {
      const service = await stage.start()
      expectOk(await service.call('/pay'))
      service.child.signal()
      await service.expectClean()
      assert.equal(service.count('receipt sent'), 1)
    },
  },
  {
    name: 'a script ends by itself',
    async service({ listen }) {
      const server = await listen()
      server.close()
    },
    async run(stage) {
      const service = await stage.start()
      const exit = await Promise.race([service.child.exited, sleep(5000, undefined, { ref: false })])
      assert.equal(exit?.code, 0)
    },
  },
  {
    name: "another library's signal handler calls process.exit",
    service({ listen }) {
      process.prependListener('SIGTERM', () => {
        console.log('handler called')
        process.exit(143)
      })
      return listen()
    },
    async run(stage) {
      const service = await stage.start()
      await expectDrains(service)
      assert.match(service.child.stdout, /work finished\nhandler called\ndb closed/)
    },
  },
  {
    name: 'other code calls process.exit during the stop',
    needs: ['own-api'],
    service({ own, listen }) {
      own.shutdown.drainSignal.addEventListener('abort', function impatientLibrary() {
        process.exit(0)
      })
      return listen()
    },
    async run(stage) {
      const service = await stage.start()
      await service.begin('/work?ms=500')
      service.child.signal()
      await service.expectClean()
      assert.equal(service.count('work finished'), 1)
    },
  },
  {
    name: 'a child process ignores SIGTERM',
    needs: ['own-api'],
    async service({ own, listen }) {
      const { childProcess } = await import('@shutdown/core')
      const child = spawn('sh', ['-c', 'trap "" TERM; echo; exec sleep 60'])
      own.shutdown.use(childProcess(child))
      await once(child.stdout, 'data')
      console.log(`child ${child.pid}`)
      await listen()
    },
    async run(stage) {
      const service = await stage.start()
      const [, pid] = await service.child.waitFor(/child (\d+)/)
      service.child.signal()
      await service.expectExit(1)
      assert.throws(() => process.kill(Number(pid), 0), { code: 'ESRCH' })
    },
  },
  watcherScenario('node --watch restarts it', (stage, folder) => {
    return stage.start({
      execArgv: ['--watch', '--watch-preserve-output', '--require', join(folder, 'config.js')],
    })
  }),
  watcherScenario('nodemon restarts it', (stage, folder) => {
    const nodemon = createRequire(import.meta.url).resolve('nodemon/bin/nodemon.js')
    const flags = ['--watch', folder, '--delay', '50ms', '--no-update-notifier']
    const [script, ...args] = stage.command
    return stage.start({ cwd: folder }, [nodemon, ...flags, script, ...args])
  }),
  {
    name: 'a cluster worker is replaced under load',
    load: true,
    async run(stage) {
      const service = await startCluster(stage, await freePort())
      const [, pid] = await service.child.waitFor(/worker (\d+) is up[\s\S]*worker \d+ is up/)
      const load = new Load(service.port, '/order').add(8).add(8, 'new')
      await load.reach(300)
      service.child.signal('SIGTERM', Number(pid))
      await service.child.waitFor(`worker ${pid} exited with 0`, 3000)
      assert.deepEqual((await load.stop()).lost, [])
      assert.equal(service.count('db closed'), 1)
    },
  },
  {
    name: 'Ctrl-C kills a cluster primary under its workers',
    async run(stage) {
      const service = await startCluster(stage, await freePort())
      await service.child.waitFor(/is up[\s\S]*is up/)
      const { answer } = await service.begin('/work?ms=500')
      service.child.signal('SIGINT', -service.child.pid)
      expectOk(await answer)
      await service.child.exited
      assert.equal(service.count('db closed'), 2)
    },
  },
]
