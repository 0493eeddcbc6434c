// Worker threads that run the exported functions of one of the bundles in dist/lib/.
import { join } from "node:path";
import { Piscina } from "piscina";
import { distFolder } from "../dist.ts";

type Tasks<Module> = { [Name in keyof Module]: (task: never) => unknown };
type Options = NonNullable<ConstructorParameters<typeof Piscina>[0]>;

const IDLE_MS = 60_000;
const MAX_TIMER_MS = 2 ** 31 - 1;

export class Threads<Module extends Tasks<Module>> {
  private pool: Piscina | undefined;

  constructor(
    private readonly bundle: string,
    private readonly options: Options,
  ) {}

  run<Name extends keyof Module & string>(
    name: Name,
    task: Parameters<Module[Name]>[0],
  ): Promise<Awaited<ReturnType<Module[Name]>>> {
    return this.started().run(task, { name });
  }

  /**
   * For tasks that run a stranger's game. If one fails or outlasts its time, this gives nothing,
   * and the threads are replaced: their WebAssembly memory can no longer be trusted.
   */
  async tryRun<Name extends keyof Module & string>(
    name: Name,
    task: Parameters<Module[Name]>[0],
    limitSeconds: number,
  ): Promise<Awaited<ReturnType<Module[Name]>> | undefined> {
    const pool = this.started();
    const replace = (cause: unknown) => {
      if (this.pool !== pool) return;
      console.error(`${name}: the worker threads are replaced:`, cause);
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
