import { ApiError } from '@waypost/client';
import { CircleAlert, Hourglass, Lock, SearchX, Unplug } from 'lucide-react';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../ui/button';
import { Notice } from '../ui/notice';
import { Empty } from '../ui/states';

const BY_STATUS: Record<number, [title: string, icon: LucideIcon]> = {
  0: ['Waypost cannot be reached', Unplug],
  400: ['Waypost could not use this request', CircleAlert],
  403: ['Your token does not allow this', Lock],
  404: ['Not found', SearchX],
  429: ['Too many requests', Hourglass],
  503: ['Waypost cannot answer right now', Hourglass],
};

/** Stands in for what could not be loaded. */
export function ErrorState({ error, onRetry }: { error: Error; onRetry: () => void }): ReactNode {
  const known = error instanceof ApiError ? BY_STATUS[error.status] : undefined;
  const [title, icon] = known ?? ['Something went wrong', CircleAlert];
  return (
    <div role="alert">
      <Empty
        icon={icon}
        tone="bad"
        title={title}
        action={<Button onPress={onRetry}>Try again</Button>}
      >
        {error.message}
      </Empty>
    </div>
  );
}

interface NoticeProps {
  error: Error | null;
  /** The faults stay in sight while they are mended, but are no longer those of the form. */
  isEditedSince?: boolean;
}

/** Says why a form was refused. */
export function ErrorNotice({ error, isEditedSince }: NoticeProps): ReactNode {
  if (!error) return null;
  if (error instanceof ApiError && error.status === 401) {
    return (
      <Notice tone="bad" title="Your sign-in is no longer valid, so this was not done">
        <p>{error.message}</p>
        <p>Copy any text that you want to keep before you sign in again.</p>
      </Notice>
    );
  }
  const faults = error instanceof ApiError ? error.errors : [];
  if (faults.length === 0 && !isEditedSince) return <Notice tone="bad" title={error.message} />;
  return (
    <Notice
      tone={isEditedSince ? 'warn' : 'bad'}
      title={isEditedSince ? 'Before your last edit, this failed' : 'Check what you entered'}
    >
      {faults.length === 0 && error.message}
      {faults.map(({ path, message }, index) => (
        <p key={index}>
          {path && <code>{path.slice(1).replaceAll('/', '.')}: </code>}
          {message}
        </p>
      ))}
    </Notice>
  );
}
