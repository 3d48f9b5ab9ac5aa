import { CircleSlash, ThumbsUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../ui/button';
import type { Answer } from './teach';
import type { Teaching } from './use-teaching';

export function TeachButton({
  teaching,
  answer,
}: {
  teaching: Teaching | undefined;
  answer: Answer;
}): ReactNode {
  if (!teaching) return null;
  const { pending } = teaching;
  const isPending =
    pending !== undefined &&
    pending.service?.id === answer.service?.id &&
    pending.capability === answer.capability;
  return (
    <Button
      icon={answer.service ? ThumbsUp : CircleSlash}
      isPending={isPending}
      isDisabled={pending !== undefined && !isPending}
      onPress={() => teaching.teach(answer)}
    >
      {answer.service ? 'This was the right one' : 'Nothing does this'}
    </Button>
  );
}
