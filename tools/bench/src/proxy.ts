// nginx in front of the replicas, and wrk in front of nginx.
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { available, Child, onPath } from '@shutdown/testing'
import { LOOPBACK } from '@shutdown/testing/clients'

const CONNECTIONS = 64
/** The load ends by itself after this, whatever becomes of the benchmark. */
const LONGEST_LOAD = '10m'

const WRK_SCRIPT = `
wrk.method = "POST"
wrk.body = "order"
wrk.headers["Content-Type"] = "application/octet-stream"
function done(summary)
  local e = summary.errors
  print(string.format("sent %d, failed %d.", summary.requests, e.connect + e.read + e.write + e.status + e.timeout))
end
`

export interface Tally {
  sent: number
  failed: number
}

export function hasNginxAndWrk(): boolean {
  const howToInstall = 'on Debian, apt-get install nginx-light wrk, and add /usr/sbin to PATH'
  return available(onPath('nginx') && onPath('wrk'), 'nginx or wrk', howToInstall)
}

/** As by default, nginx tries the other replica when one refuses, and never sends a POST twice. */
export function startNginx(
  folder: string,
  port: number,
  replicas: readonly number[],
  keepAlive: boolean,
): Child {
  const temporaryPaths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (kind) => `${kind}_temp_path .;`,
  )
  writeFileSync(
    join(folder, 'nginx.conf'),
    `daemon off; master_process off; pid nginx.pid; error_log stderr crit;
    events { worker_connections 1024; }
    http {
      map $status $failed { 200 0; default 1; }
      log_format failure '$msec status $status, from the replicas $upstream_status in $upstream_response_time s';
      access_log failures.log failure if=$failed;
      keepalive_requests 100000000; ${temporaryPaths.join(' ')}
      upstream replicas {
        ${replicas.map((replica) => `server ${LOOPBACK}:${replica} max_fails=0;`).join(' ')}
        ${keepAlive ? `keepalive ${CONNECTIONS};` : ''}
      }
      server {
        listen ${LOOPBACK}:${port};
        location / {
          proxy_pass http://replicas;
          proxy_http_version 1.1;
          proxy_set_header Connection "${keepAlive ? '' : 'close'}";
        }
      }
    }`,
  )
  return new Child('nginx', { args: ['-p', folder, '-c', 'nginx.conf', '-e', 'stderr'] })
}

/** What nginx has answered with an error, and when, as `Date.now()` counts. */
export function readFailures(folder: string): { at: number; what: string }[] {
  const lines = readFileSync(join(folder, 'failures.log'), 'utf8').matchAll(/^(\S+) (.*)$/gm)
  return Array.from(lines, ([, seconds, what = '']) => ({ at: Math.round(Number(seconds) * 1000), what }))
}

/** POSTs back to back until `stopLoad`. */
export function startLoad(folder: string, port: number): Child {
  const script = join(folder, 'post.lua')
  writeFileSync(script, WRK_SCRIPT)
  const flags = ['-t1', `-c${CONNECTIONS}`, `-d${LONGEST_LOAD}`, '--timeout', '10s', '-s', script]
  return new Child('wrk', { args: [...flags, `http://${LOOPBACK}:${port}/order`] })
}

export async function stopLoad(wrk: Child): Promise<Tally> {
  if (!wrk.running) throw new Error(`wrk ended before the last restart:\n${wrk.output}`)
  wrk.signal('SIGINT')
  const [, sent, failed] = await wrk.waitFor(/sent (\d+), failed (\d+)\./)
  return { sent: Number(sent), failed: Number(failed) }
}
