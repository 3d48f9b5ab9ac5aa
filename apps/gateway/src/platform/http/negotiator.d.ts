// @types/negotiator describes version 0.6, which lacks `preferred`.
declare module 'negotiator' {
  export default class Negotiator {
    constructor(request: { headers: Record<string, string> });
    encoding<T extends string>(available: T[], options: { preferred: T[] }): T | undefined;
  }
}
