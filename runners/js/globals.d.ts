// The parts of Bun's and Deno's own APIs that the runner uses.

declare const Bun: {
  file(path: string): { arrayBuffer(): Promise<ArrayBuffer>; text(): Promise<string>; json(): Promise<unknown> };
};

declare const Deno: {
  version: { deno: string };
  execPath(): string;

  readFile(path: string): Promise<Uint8Array>;
  readTextFile(path: string): Promise<string>;
};
