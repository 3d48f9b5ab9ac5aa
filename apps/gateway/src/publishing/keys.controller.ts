import { Controller, Get, Inject, Res } from '@nestjs/common';
import { didDocument, publicKeySet } from '@waypost/cards';
import type { FastifyReply } from 'fastify';
import { notFound } from '../platform/http/http-error';
import { PreparedDocument } from '../platform/http/prepared-document';
import { StoreMirror } from '../platform/store-mirror';

/** The public halves of the signing keys, where verifiers of entries and of A2A cards look. */
@Controller('/.well-known')
export class KeysController {
  constructor(@Inject(StoreMirror) private readonly mirror: StoreMirror) {}

  @Get('did.json')
  sendDidDocument(@Res() reply: FastifyReply): void {
    const { settings, signingKeys } = this.mirror;
    this.send(reply, didDocument(settings.host.domain, signingKeys), 'application/did+json');
  }

  @Get('jwks.json')
  sendKeySet(@Res() reply: FastifyReply): void {
    const { settings, signingKeys } = this.mirror;
    this.send(reply, publicKeySet(settings.host.domain, signingKeys), 'application/jwk-set+json');
  }

  private send(reply: FastifyReply, document: unknown, contentType: string): void {
    if (this.mirror.signingKeys.length === 0) throw notFound('document');
    new PreparedDocument(JSON.stringify(document), { contentType }).send(reply);
  }
}
