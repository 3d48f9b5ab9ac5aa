export interface BenchmarkOptions {
  /** Run at a small size, to try the benchmark itself. Its figures then mean little. */
  quick: boolean;
}

export interface Benchmark {
  name: string;
  summary: string;
  /** Loaded on demand, so that one benchmark's modules do not count in another's memory. */
  load(): Promise<{ run: (options: BenchmarkOptions) => Promise<void> }>;
}
