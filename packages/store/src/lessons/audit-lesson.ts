import type { AuditAction } from '@waypost/model';
import type { Write } from '../log/write';
import type { StoredLesson } from './lesson-rows';

/** Without its need, which would otherwise outlast the lesson's removal. */
export function auditLesson(current: Write, action: AuditAction, lesson: StoredLesson): void {
  const { row, serviceId: service, capability, state, team } = lesson;
  const answer = service === undefined ? { noMatch: true } : { service, capability };
  current.audit(action, row.id, { owner: team, details: { ...answer, state } });
}
