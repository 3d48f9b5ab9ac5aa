import type { Client } from '@waypost/client';
import type { Lesson, LessonState } from '@waypost/model';
import { GraduationCap } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useApiList } from '../../api/queries';
import { useUrlParams } from '../../lib/use-url-params';
import { ActionDialog } from '../../shared/actions';
import { ListView } from '../../shared/query-view';
import { Segmented } from '../../ui/choices';
import { Panel } from '../../ui/panel';
import { Empty } from '../../ui/states';
import { LessonItem } from './lesson-item';
import { RoutingPage } from './routing-page';
import { waitForLessons } from './teach';

const STATES: Record<LessonState, string> = { proposed: 'Proposed', active: 'Active' };

export function LessonsView(): ReactNode {
  const [params, update] = useUrlParams();
  const state = params.get('state') === 'active' ? 'active' : 'proposed';
  // Kept here, since a poll may take the lesson's row away.
  const [removing, setRemoving] = useState<Lesson>();
  return (
    <RoutingPage>
      <Panel
        title="Lessons"
        note={state === 'active' ? 'Routing follows these' : 'These count once they are confirmed'}
        actions={
          <Segmented
            label="State"
            options={STATES}
            value={state}
            onChange={(chosen) => update({ state: chosen })}
          />
        }
        flush
      >
        <Lessons key={state} state={state} onRemove={setRemoving} />
      </Panel>
      {removing && <RemoveDialog lesson={removing} onClose={() => setRemoving(undefined)} />}
    </RoutingPage>
  );
}

function Lessons({
  state,
  onRemove,
}: {
  state: LessonState;
  onRemove: (lesson: Lesson) => void;
}): ReactNode {
  const empty = (
    <Empty icon={GraduationCap} title={`No ${state} lessons that you may read`}>
      A lesson says what a need should get. Make one in the playground, or from a gap.
    </Empty>
  );
  return (
    <ListView query={useApiList('listLessons', { state })} empty={empty}>
      {(items) => (
        <ol className="rows" aria-label={`${STATES[state]} lessons`}>
          {items.map((lesson) => (
            <LessonItem key={lesson.id} lesson={lesson} onRemove={() => onRemove(lesson)} />
          ))}
        </ol>
      )}
    </ListView>
  );
}

function RemoveDialog({ lesson, onClose }: { lesson: Lesson; onClose: () => void }): ReactNode {
  const isActive = lesson.state === 'active';
  async function remove(client: Client): Promise<boolean> {
    await client.removeLesson({ id: lesson.id });
    return !isActive || waitForLessons(client);
  }
  return (
    <ActionDialog
      title={isActive ? 'Remove this lesson?' : 'Remove this proposal?'}
      verb="Remove"
      danger
      run={remove}
      onClose={onClose}
      done={(inEffect) =>
        inEffect ? 'Removed.' : 'Removed, but a matcher may still follow it for a moment.'
      }
    >
      <p className="clamp summary">“{lesson.need}”</p>
      <p className="soft">
        {isActive
          ? 'The need then routes as if it had not been taught.'
          : 'Routing stays as it is.'}
      </p>
    </ActionDialog>
  );
}
