import { ignoreStatus } from '../remote/connect';
import type { Server } from '../remote/connect';
import { waitForWrite } from '../remote/wait';

/** Waits until every matcher follows the lessons. A reader may not ask, and has changed no active one. */
export function waitForLessons(server: Server): Promise<void> {
  return waitForWrite(server, { lessons: true }).catch(ignoreStatus(403));
}
