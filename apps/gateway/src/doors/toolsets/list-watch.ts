import type { ServerResponse } from 'node:http';
import { Inject, Injectable } from '@nestjs/common';
import type { BeforeApplicationShutdown } from '@nestjs/common';
import type { Caller } from '@waypost/model';
import { ToolsetTools } from '../../calls/tools/toolset-tools';
import { callerKeyOf } from '../../platform/auth/caller-key';
import { FairShare } from '../../platform/http/fair-share';
import { tryLater } from '../../platform/http/http-error';
import { whenClosed } from '../../platform/http/when-closed';
import { StoreMirror } from '../../platform/store-mirror';
import { reachableToolset } from '../../platform/toolset-access';

const STREAMS = { shared: 2048, reserved: 16 };
/** A run of changes makes one notification. */
const PAUSE_MS = 250;

interface Watcher {
  toolset: string;
  caller: Caller;
  digest?: string;
  onChange(): void;
}

/** Tells each open stream when its caller's list has changed, and ends it with its right to the toolset. */
@Injectable()
export class ListWatch implements BeforeApplicationShutdown {
  private readonly watchers = new Map<ServerResponse, Watcher>();
  private readonly slots = new FairShare(STREAMS);
  private timer?: NodeJS.Timeout;

  constructor(
    @Inject(StoreMirror) private readonly mirror: StoreMirror,
    @Inject(ToolsetTools) private readonly tools: ToolsetTools,
  ) {
    mirror.onChange(() => {
      if (this.watchers.size > 0) this.timer ??= setTimeout(() => this.check(), PAUSE_MS).unref();
    });
  }

  /** These never end by themselves, and a stop would wait for them. */
  beforeApplicationShutdown(): void {
    clearTimeout(this.timer);
    for (const response of this.watchers.keys()) response.destroy();
  }

  add(response: ServerResponse, watcher: Watcher): void {
    const release = this.slots.take(callerKeyOf(watcher.caller));
    if (!release) throw tryLater(503, 'overloaded', 'Too many streams of toolsets are open');
    this.watchers.set(response, { ...watcher, digest: this.digestFor(watcher) });
    whenClosed(response, () => {
      this.watchers.delete(response);
      release();
    });
  }

  private check(): void {
    this.timer = undefined;
    for (const [response, watcher] of this.watchers) {
      const digest = this.digestFor(watcher);
      if (digest === undefined) response.destroy();
      else if (digest !== watcher.digest && !response.writableNeedDrain) watcher.onChange();
      watcher.digest = digest;
    }
  }

  private digestFor({ toolset, caller }: Watcher): string | undefined {
    const declaration = reachableToolset(this.mirror, toolset, caller);
    return declaration && this.tools.for(declaration, caller).digest;
  }
}
