import { Controller, Get, Inject, Res } from '@nestjs/common';
import { SKILL_INDEX_PATHS, writeSkillIndex } from '@waypost/cards';
import { ANONYMOUS } from '@waypost/model';
import type { FastifyReply } from 'fastify';
import { PreparedDocument } from '../platform/http/prepared-document';
import { StoreMirror } from '../platform/store-mirror';

/** The well-known index of Agent Skills. It is the same for every caller, so it has public ones only. */
@Controller()
export class SkillsController {
  private index?: PreparedDocument;

  constructor(@Inject(StoreMirror) private readonly mirror: StoreMirror) {
    mirror.onChange(({ published }) => {
      if (published) this.index = undefined;
    });
  }

  @Get(SKILL_INDEX_PATHS[0])
  sendIndex(@Res() reply: FastifyReply): void {
    (this.index ??= this.assemble()).send(reply);
  }

  private assemble(): PreparedDocument {
    const skills = this.mirror
      .listed(ANONYMOUS)
      .flatMap(({ record, publication: { cards } }) =>
        cards.skill === undefined ? [] : { service: record, text: cards.skill },
      );
    const text = JSON.stringify(writeSkillIndex(skills));
    return new PreparedDocument(text, { contentType: 'application/json' });
  }
}
