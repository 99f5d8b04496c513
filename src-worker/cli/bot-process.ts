import { spawn, spawnSync, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import type { Readable } from 'node:stream';
import { linesOf } from './lines.ts';
import { readAnswer, type Answer, type Request } from './protocol.ts';

const LONGEST_ANSWER = 1_000_000;
/** How long a program has to end by itself once its input has. */
const SECONDS_TO_END = 2;

/**
 * Runs the command in `$0` beside a watcher, which kills their process group when descriptor 3 closes. The system
 * closes it however the arena ends, so not even a killed arena leaves a program running.
 */
const WATCHED = '( { read -r _ <&3; kill -s KILL 0; } >/dev/null 2>&1 & ); exec /bin/sh -c "$0" 3<&-';

interface Running {
  readonly child: ChildProcess;
  readonly lines: ReturnType<typeof linesOf>;
  readonly ended: Promise<unknown>;
}

const isWindows = process.platform === 'win32';

function start(command: string): Running {
  const child = isWindows
    ? spawn(command, { shell: true, stdio: ['pipe', 'pipe', 'inherit'] })
    : spawn('/bin/sh', ['-c', WATCHED, command], {
        detached: true,
        stdio: ['pipe', 'pipe', 'inherit', 'pipe'],
      });
  // A program that does not read shows as one that does not answer.
  child.stdin?.on('error', () => {});
  const ended = once(child, 'exit').catch(() => {});
  return { child, ended, lines: linesOf(child.stdout as Readable, LONGEST_ANSWER) };
}

function killWithDescendants({ pid }: ChildProcess): void {
  if (pid === undefined) return;
  if (isWindows) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
  else {
    try {
      process.kill(-pid, 'SIGKILL');
    } catch {
      // All of them have ended already.
    }
  }
}

/** Null if `work` takes longer. */
async function within<Result>(seconds: number, work: Promise<Result>): Promise<Result | null> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<null>((resolve) => (timer = setTimeout(resolve, 1000 * seconds, null)));
  return Promise.race([work, late]).finally(() => clearTimeout(timer));
}

/** The program behind an `exec:` player. It starts when it is first asked, and again after each `stop`. */
export class BotProcess {
  readonly #command: string;
  readonly #timeout: number;
  #running: Running | undefined;

  /** `timeout` is for one answer, in seconds. */
  constructor(command: string, timeout: number) {
    this.#command = command;
    this.#timeout = timeout;
  }

  /** After an error, it must be stopped before it is asked again: a late line would pass for the next answer. */
  async ask(request: Request): Promise<Answer> {
    const { child, lines } = (this.#running ??= start(this.#command));
    child.stdin?.write(`${JSON.stringify(request)}\n`);
    const line = await within(this.#timeout, lines.next());
    if (!line) return { error: `No answer came within ${this.#timeout} s.` };
    if (line.done) return { error: 'The program ended without an answer.' };
    return line.value === null ? { error: 'The answer is longer than 1 MB.' } : readAnswer(line.value);
  }

  /** Closes its input, lets it end, and kills all that is left of it. */
  async stop(): Promise<void> {
    if (!this.#running) return;
    const { child, ended } = this.#running;
    this.#running = undefined;
    child.stdin?.end();
    await within(Math.min(SECONDS_TO_END, this.#timeout), ended);
    killWithDescendants(child);
    await ended;
    for (const stream of child.stdio) stream?.destroy();
  }
}
