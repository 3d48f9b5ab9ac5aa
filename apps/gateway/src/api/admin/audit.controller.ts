import { Controller, Inject } from '@nestjs/common';
import { AuditRepository } from '@waypost/store';
import { AuditRecorder } from '../../platform/audit/audit-recorder';
import { Handles } from '../operation';
import type { Input, Output } from '../operation';

@Controller()
export class AuditController {
  constructor(
    @Inject(AuditRepository) private readonly audit: AuditRepository,
    @Inject(AuditRecorder) private readonly recorder: AuditRecorder,
  ) {}

  @Handles('listAudit', { audit: 'audit.read' })
  async list(query: Input<'listAudit'>): Output<'listAudit'> {
    // A store that takes no writes can still be read.
    await this.recorder.save().catch(() => {});
    return this.audit.list(query);
  }
}
