/** What has been opened, to be closed in the opposite order. */
export class Closers {
  private readonly opened: { close(): Promise<void> }[] = [];

  add<T extends { close(): Promise<void> }>(resource: T): T {
    this.opened.push(resource);
    return resource;
  }

  /** One that fails does not keep the others open. */
  async close(): Promise<void> {
    const last = this.opened.pop();
    if (!last) return;
    try {
      await last.close();
    } finally {
      await this.close();
    }
  }
}
