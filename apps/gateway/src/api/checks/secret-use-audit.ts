import { Inject, Injectable } from '@nestjs/common';
import { secretsReadWith } from '@waypost/catalog';
import { parseHttpUrl } from '@waypost/model';
import type { Caller, ServiceDeclaration } from '@waypost/model';
import { AuditRecorder } from '../../platform/audit/audit-recorder';
import { callerKeyOf } from '../../platform/auth/caller-key';

/** A preview or a plan stores no declaration, so nothing else would say where it sent a secret. */
@Injectable()
export class SecretUseAudit {
  constructor(@Inject(AuditRecorder) private readonly recorder: AuditRecorder) {}

  record(actor: Caller, declared: ServiceDeclaration, resolved: ServiceDeclaration): void {
    const { name: service, owner } = declared;
    for (const { name: subject, protocol } of secretsReadWith(declared, resolved)) {
      const { url, readWith } = declared[protocol] ?? {};
      const [origin, issuer] = [url, readWith?.oauth?.issuer].map(
        (address) => address && parseHttpUrl(address)?.origin,
      );
      this.recorder.record(
        { actor, action: 'secret.used', subject, owner, details: { service, origin, issuer } },
        callerKeyOf(actor),
      );
    }
  }
}
