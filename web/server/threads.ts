// Worker threads that run the exported functions of one of the bundles in dist/lib/.
import { join } from "node:path";
import { Piscina } from "piscina";
import { distFolder } from "../host/dist.ts";

type Tasks<Module> = { [Name in keyof Module]: (task: never) => unknown };
type Options = NonNullable<ConstructorParameters<typeof Piscina>[0]>;

const IDLE_MS = 60_000;
const MAX_TIMER_MS = 2 ** 31 - 1;

/** One thread, which starts with its first task and ends when it has long been idle. */
export class Thread<Module extends Tasks<Module>> {
  private pool: Piscina | undefined;
  /** Those that it runs, and those that wait for it. */
  tasks = 0;

  constructor(
    private readonly bundle: string,
    private readonly options: Options,
  ) {}

  run<Name extends keyof Module & string>(
    name: Name,
    task: Parameters<Module[Name]>[0],
  ): Promise<Awaited<ReturnType<Module[Name]>>> {
    this.tasks += 1;
    return this.started()
      .run(task, { name })
      .finally(() => {
        this.tasks -= 1;
      });
  }

  /**
   * For tasks that run a stranger's game. If one fails or outlasts its time, this returns
   * undefined, and the thread is replaced: its WebAssembly memory can no longer be trusted.
   */
  async tryRun<Name extends keyof Module & string>(
    name: Name,
    task: Parameters<Module[Name]>[0],
    limitSeconds: number,
  ): Promise<Awaited<ReturnType<Module[Name]>> | undefined> {
    const pool = this.started();
    const replace = (cause: unknown) => {
      if (this.pool !== pool) return;
      console.error(`${name}: the worker thread is replaced:`, cause);
      void this.stop();
    };
    const timer = setTimeout(replace, Math.min(1000 * limitSeconds, MAX_TIMER_MS), "out of time");
    try {
      return await this.run(name, task);
    } catch (error) {
      replace(error);
      return undefined;
    } finally {
      clearTimeout(timer);
    }
  }

  /** Abandons the tasks. */
  async stop(): Promise<void> {
    const pool = this.pool;
    this.pool = undefined;
    await pool?.destroy();
  }

  /** Waits for the tasks. */
  async finish(): Promise<void> {
    await this.pool?.close();
  }

  private started(): Piscina {
    this.pool ??= new Piscina({
      filename: join(distFolder, "lib", this.bundle),
      minThreads: 0,
      maxThreads: 1,
      idleTimeout: IDLE_MS,
      recordTiming: false,
      ...this.options,
    }).on("error", (error) => console.error(error));
    return this.pool;
  }
}

/**
 * Threads of one kind. One pool of Piscina's would start a second thread only once the first was
 * full, and could not replace one alone.
 */
export class Threads<Module extends Tasks<Module>> {
  private readonly threads: Thread<Module>[];

  constructor(count: number, bundle: string, options: Options) {
    this.threads = Array.from({ length: count }, () => new Thread(bundle, options));
  }

  leastBusy(): Thread<Module> {
    return this.threads.reduce((least, thread) => (thread.tasks < least.tasks ? thread : least));
  }

  async stop(): Promise<void> {
    await Promise.all(this.threads.map((thread) => thread.stop()));
  }
}
