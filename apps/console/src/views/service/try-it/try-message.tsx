import type { ServiceRecord } from '@waypost/model';
import { Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { usePostponedRefusal } from '../../../api/token';
import { useKept } from '../../../api/use-kept';
import { examplesOf } from '../../../shared/examples';
import { Button } from '../../../ui/button';
import { TextField } from '../../../ui/fields';
import { Form } from '../../../ui/form';
import { Notice } from '../../../ui/notice';
import { Panel } from '../../../ui/panel';
import { TrialAnswer } from './trial-answer';
import { useTrial } from './use-trial';

interface Props {
  service: ServiceRecord;
  refusal?: string;
}

export function TryMessage({ service, refusal }: Props): ReactNode {
  const [message, setMessage] = useKept(`message to ${service.id}`, '');
  const trial = useTrial(`agent ${service.id}`);
  usePostponedRefusal(message !== '');
  const current = { label: 'Message sent', input: message };
  const send = (): void =>
    trial.send({
      ...current,
      run: (client) => client.tryMessage({ id: service.id, body: { message } }),
    });
  return (
    <div className="columns wide">
      <Panel title="Send a message">
        <Form onSubmit={send}>
          {refusal && (
            <Notice tone="info" title="You cannot try this agent here">
              {refusal}
            </Notice>
          )}
          <TextField
            label="Message"
            placeholder={examplesOf(service)[0]}
            description="The agent may act on it. Each message starts a new conversation."
            rows={4}
            isRequired
            value={message}
            onChange={setMessage}
          />
          <div className="row">
            <Button
              type="submit"
              variant="primary"
              icon={Send}
              isPending={trial.isPending}
              isDisabled={refusal !== undefined}
            >
              Send
            </Button>
          </div>
        </Form>
      </Panel>
      <TrialAnswer trial={trial} current={current} />
    </div>
  );
}
