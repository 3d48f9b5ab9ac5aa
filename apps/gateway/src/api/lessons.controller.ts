import { Controller, Inject } from '@nestjs/common';
import { LessonsRepository } from '@waypost/store';
import { HttpError, notFound } from '../platform/http/http-error';
import { Teacher } from '../routing/teacher';
import { Handles } from './operation';
import type { Input, Output } from './operation';
import { accepted } from './store-refusals';

@Controller()
export class LessonsController {
  constructor(
    @Inject(Teacher) private readonly teacher: Teacher,
    @Inject(LessonsRepository) private readonly lessons: LessonsRepository,
  ) {}

  @Handles('giveFeedback')
  async give({ caller, body, setCreated }: Input<'giveFeedback'>): Output<'giveFeedback'> {
    const { lesson, isNew } = await this.teacher.teach(caller, body);
    setCreated(isNew);
    return lesson;
  }

  @Handles('addLessons')
  async add({ caller, body }: Input<'addLessons'>): Output<'addLessons'> {
    const results = await this.teacher.teachAll(caller, body.lessons);
    return {
      results: results.map((one) =>
        one instanceof HttpError ? { error: { code: one.code, message: one.message } } : one,
      ),
    };
  }

  @Handles('listLessons', { audit: 'lesson.listed' })
  async list({ caller, state, service, ...page }: Input<'listLessons'>): Output<'listLessons'> {
    // The lessons of a removed or quarantined service are still found by its id.
    const serviceId = service && ((await this.teacher.findService(caller, service))?.id ?? service);
    return this.lessons.list(caller, { state, serviceId }, page);
  }

  @Handles('confirmLesson')
  confirm({ caller, id }: Input<'confirmLesson'>): Output<'confirmLesson'> {
    return this.teacher.confirm(caller, id);
  }

  @Handles('removeLesson')
  async remove({ caller, id }: Input<'removeLesson'>): Output<'removeLesson'> {
    if (accepted(await this.lessons.remove(caller, id)).kind === 'not-found')
      throw notFound('lesson');
  }
}
