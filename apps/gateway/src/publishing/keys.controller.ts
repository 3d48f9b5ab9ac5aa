import { Controller, Get, Inject, Res } from '@nestjs/common';
import { didDocument, publicKeySet } from '@waypost/cards';
import type { FastifyReply } from 'fastify';
import { Directory } from '../platform/directory';
import { ReadyDocument } from '../platform/http/ready-document';
import { notFound } from '../platform/http/refusal';

/** The public halves of the signing keys, where verifiers of entries and of A2A cards look. */
@Controller('/.well-known')
export class KeysController {
  constructor(@Inject(Directory) private readonly directory: Directory) {}

  @Get('did.json')
  sendDidDocument(@Res() reply: FastifyReply): void {
    const { settings, signingKeys } = this.directory;
    this.send(reply, didDocument(settings.host.domain, signingKeys), 'application/did+json');
  }

  @Get('jwks.json')
  sendKeySet(@Res() reply: FastifyReply): void {
    const { settings, signingKeys } = this.directory;
    this.send(reply, publicKeySet(settings.host.domain, signingKeys), 'application/jwk-set+json');
  }

  private send(reply: FastifyReply, document: unknown, contentType: string): void {
    if (this.directory.signingKeys.length === 0) throw notFound('document');
    new ReadyDocument(JSON.stringify(document), { contentType }).send(reply);
  }
}
