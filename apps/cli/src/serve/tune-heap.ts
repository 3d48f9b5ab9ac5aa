import { setFlagsFromString } from 'node:v8';
import type { Role } from '@waypost/runtime';

/** Turns off two guesses of V8's garbage collector that are wrong for this work. */
export function tuneHeap(roles: readonly Role[], { embedded }: { embedded: boolean }): void {
  // In a burst, V8 takes the objects of requests for lasting ones, and from then on allocates them
  // where only a full collection frees them. Other roles gain nothing from this.
  if (roles.includes('gateway')) setFlagsFromString('--no-allocation-site-pretenuring');
  // V8 would compact the heap after each round of reads, for a fifth of the CPU at rest.
  if (embedded) setFlagsFromString('--gc-memory-reducer-start-delay-ms=300000');
}
