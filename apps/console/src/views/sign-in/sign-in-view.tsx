import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { api, hasStatus, useApi } from '../../api/queries';
import { useSession } from '../../api/session';
import { isTokenShaped, lastRefusal, signIn } from '../../api/token';
import { ErrorNotice } from '../../shared/errors';
import { Button } from '../../ui/button';
import { Checkbox } from '../../ui/choices';
import { TextField } from '../../ui/fields';
import { Form } from '../../ui/form';
import { Notice } from '../../ui/notice';
import { Panel } from '../../ui/panel';
import { SsoButton } from './sso-button';
import './sign-in.css';

export function SignInView(): ReactNode {
  const { host } = useSession();
  const offer = useApi('getSignIn', {});
  const hasSso = offer.data?.enabled ?? false;
  const refusal = lastRefusal();
  const [typed, setTyped] = useState('');
  const [remember, setRemember] = useState(false);
  const attempt = useMutation({
    async mutationFn(token: string) {
      if (!isTokenShaped(token)) throw new Error('That is not a token. Check what you pasted.');
      await api(token).getSession();
      signIn(token, { remember });
    },
  });

  // The form's focus and its main button depend on the answer.
  if (!offer.isFetched) return <div className="sign-in" aria-busy="true" />;
  return (
    <div className="sign-in stack">
      <title>Sign in · Waypost</title>
      <div className="stack tight">
        <h1>Sign in to {host.name}</h1>
        <p className="soft">
          {hasSso
            ? 'Use your company account, or an API token.'
            : 'Use an API token, or a JWT from your identity provider.'}
        </p>
      </div>
      {refusal?.of === 'sso' && (
        <Notice tone="warn" title="Your sign-in has ended">
          {refusal.reason}
        </Notice>
      )}
      {hasSso && <SsoButton />}
      <Panel>
        <Form onSubmit={() => attempt.mutate(typed.trim().replace(/^bearer\s+/i, ''))}>
          {refusal?.of === 'token' && attempt.isIdle && (
            <Notice tone="warn" title="Your token is no longer valid">
              {refusal.reason}
            </Notice>
          )}
          <TextField
            label="Token"
            type="password"
            autoComplete="current-password"
            autoFocus={!hasSso}
            isRequired
            description={
              <>
                The first admin signs in with <code>WAYPOST_ADMIN_TOKEN</code>, or with the token in
                the data folder.
              </>
            }
            value={typed}
            onChange={setTyped}
          />
          <Checkbox isSelected={remember} onChange={setRemember}>
            Stay signed in on this device
          </Checkbox>
          {hasStatus(attempt.error, 401) ? (
            <Notice tone="bad" title="This token is not valid">
              {attempt.error?.message}
            </Notice>
          ) : (
            <ErrorNotice error={attempt.error} />
          )}
          <Button
            type="submit"
            variant={hasSso ? 'plain' : 'primary'}
            isPending={attempt.isPending}
          >
            Sign in
          </Button>
        </Form>
      </Panel>
      <p className="muted small">
        Without a token you can <Link to="/services">browse public services</Link>,{' '}
        <Link to="/routing">try routing</Link> and <Link to="/api">read the API reference</Link>.
      </p>
    </div>
  );
}
