// readbench.graaljs.Bridge, as the built-in modules see it.

/** A java.nio.ByteBuffer. */
interface HostBytes {
  readonly hostBytes: unique symbol;
}

type CompiledModule = (
  module: object,
  exports: object,
  require: (id: string) => unknown,
  folder: string,
  bridge?: typeof host,
) => void;

declare const host: {
  compile(name: string, text: string): CompiledModule;
  compileBuiltIn(name: string): CompiledModule;
  decode(bytes: HostBytes): string;
  crc32(buffer: ArrayBufferLike, offset: number, length: number): number;
  crc32OfText(text: string): number;
  sha256(): { update(buffer: ArrayBufferLike, offset: number, length: number): void; hex(): string };
  loop: {
    setTimeout(callback: () => void, millis: number): void;
    whenIdle(callback: () => void): void;
    block(millis: number): void;
    setImmediate(callback: () => void): void;
  };
  files: {
    find(name: string): number;
    now(call: number, subject: string, argument: string): unknown;
    later(call: number, subject: string, argument: string, callback: (outcome: unknown) => void): void;
  };
  process: {
    arguments(): string[];
    resolve(folder: string, path: string): string;
    platform(): string;
    version(): string;
    mode(): string;
    usesAotCache(): boolean;
    cpus(): number;
    variable(name: string): string | null;
    nanoTime(): number;
    residentBytes(): number;
    peakResidentBytes(): number;
    cpuUsed(): [userNs: number, systemNs: number, switches: number];
    compilingNanos(): number;
    exit(status: number): never;
  };
};
