import { Controller, Inject } from '@nestjs/common';
import { LessonSuggester } from '../routing/judge/lesson-suggester';
import { Handles } from './operation';
import type { Input, Output } from './operation';

@Controller()
export class SuggestionsController {
  constructor(@Inject(LessonSuggester) private readonly suggester: LessonSuggester) {}

  @Handles('suggestLessons', { costly: true })
  suggest({ caller, id }: Input<'suggestLessons'>): Output<'suggestLessons'> {
    return this.suggester.suggest(caller, id);
  }
}
