import { MAX_TRIAL_TEXT } from '@waypost/model';
import type { TrialResult } from '@waypost/model';
import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatCount, formatDuration } from '../../../lib/format';
import { ErrorNotice } from '../../../shared/errors';
import { Code } from '../../../ui/code';
import { Notice } from '../../../ui/notice';
import { Panel } from '../../../ui/panel';
import { Empty, Loading } from '../../../ui/states';
import type { Trial, TrialRequest } from './use-trial';
import '../service.css';

interface Props {
  trial: Trial;
  /** What the form would send now. */
  current: Pick<TrialRequest, 'label' | 'input'>;
}

/** An answer, always with the input that it answers. */
export function TrialAnswer({ trial, current }: Props): ReactNode {
  const { sent, result, error, isPending } = trial;
  if (!sent) {
    return (
      <Panel flush>
        <Empty icon={Play} title="Nothing has been sent">
          This is a real call. It goes through Waypost in your name, and counts in the service’s
          usage.
        </Empty>
      </Panel>
    );
  }
  const isEarlier = sent.label !== current.label || sent.input !== current.input;
  return (
    <Panel
      title={isEarlier ? 'Result of an earlier input' : 'Result'}
      note={result && formatDuration(result.ms)}
    >
      <div className="stack trial-text">
        {isPending && <Loading rows={2} />}
        <ErrorNotice error={error} />
        {result && <Outcome result={result} />}
        {result?.text && <Code label="Answer" text={result.text} />}
        {result?.truncated && (
          <p className="muted small">
            Only its first {formatCount(MAX_TRIAL_TEXT)} characters are shown.
          </p>
        )}
        <Code label={sent.label} text={sent.input} />
      </div>
    </Panel>
  );
}

function Outcome({ result: { isError, state, text } }: { result: TrialResult }): ReactNode {
  if (isError) return <Notice tone="bad" title="It answered with an error" />;
  if (state && state !== 'completed') {
    return (
      <Notice tone="warn" title={`It did not finish: ${state.replace('-', ' ')}`}>
        Try it sends one request. To go on from here, use a client from the Connect tab.
      </Notice>
    );
  }
  return <Notice tone="good" title={text ? 'It answered' : 'It answered, with no text'} />;
}
