import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { Controller, Get, HttpCode, Inject, Post, Query, Req, Res } from '@nestjs/common';
import {
  API_PREFIX,
  BACKUP_PATH,
  BACKUP_TYPE,
  RESTORE_PATH,
  restoreQuerySchema,
} from '@waypost/model';
import type { Caller, Restored } from '@waypost/model';
import type { Logger } from '@waypost/runtime';
import { BackupsRepository, BadBackupError } from '@waypost/store';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { AuditRecorder } from '../../platform/audit/audit-recorder';
import { Access, CurrentCaller } from '../../platform/auth/access';
import { HttpError } from '../../platform/http/http-error';
import { parseUrlInput } from '../../platform/http/parse-input';
import { LOGGER } from '../../platform/injection-tokens';
import { readBackupLines, saveUpload, withTempFile, writeBackup } from './backup-file';

@Controller(API_PREFIX)
export class BackupController {
  constructor(
    @Inject(BackupsRepository) private readonly backups: BackupsRepository,
    @Inject(AuditRecorder) private readonly audit: AuditRecorder,
    @Inject(LOGGER) private readonly logger: Logger,
  ) {}

  @Get(BACKUP_PATH)
  @Access('admin')
  backup(@Res() reply: FastifyReply, @CurrentCaller() actor: Caller): Promise<void> {
    return withTempFile(async (file) => {
      const bytes = await writeBackup(file, this.backups);
      await this.audit.recordNow({
        actor,
        action: 'backup.downloaded',
        subject: 'store',
        details: { bytes },
      });
      reply.hijack();
      reply.raw.writeHead(200, {
        'content-type': BACKUP_TYPE,
        'content-length': bytes,
        'cache-control': 'no-store',
      });
      // The caller may leave at any time, and can tell a short answer by its length.
      await pipeline(createReadStream(file), reply.raw).catch(() => {});
    });
  }

  @Post(RESTORE_PATH)
  @HttpCode(200)
  @Access('admin', { rawBody: true })
  restore(
    @Req() request: FastifyRequest,
    @Query() query: unknown,
    @CurrentCaller() caller: Caller,
  ): Promise<Restored> {
    const { replace } = parseUrlInput(restoreQuerySchema, query);
    return withTempFile(async (file) => {
      await saveUpload(file, request.raw);
      const outcome = await this.backups
        .restore(caller, () => readBackupLines(file), { replace })
        .catch((error: unknown) => {
          throw error instanceof BadBackupError
            ? new HttpError(400, 'bad-backup', error.message)
            : error;
        });
      if (outcome.kind === 'not-empty') {
        throw new HttpError(
          409,
          'not-empty',
          'This server has sources, services, tokens, webhooks or blocks of its own, which a restore would replace',
        );
      }
      const { sources, services, unreadableSecrets } = outcome;
      this.logger.warn({ caller: caller.name, sources, services }, 'Restored a backup');
      return { sources, services, unreadableSecrets };
    });
  }
}
