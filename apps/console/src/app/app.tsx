import { QueryClientProvider } from '@tanstack/react-query';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { Router } from 'wouter';
import { createQueryClient, hasStatus, useApi } from '../api/queries';
import { SessionContext } from '../api/session';
import { useSignInKey } from '../api/token';
import { CONSOLE_PATH } from '../lib/addresses';
import { PagePlaceholder } from '../shared/query-view';
import { DialogHost } from '../ui/dialog-host';
import { Toasts } from '../ui/toasts';
import { Routes } from './routes';
import { Shell } from './shell';

export function App(): ReactNode {
  const key = useSignInKey();
  return (
    <Router base={CONSOLE_PATH}>
      <Queries key={key} signInKey={key} />
      <Toasts />
    </Router>
  );
}

function Queries({ signInKey }: { signInKey: string | undefined }): ReactNode {
  const [client] = useState(() => createQueryClient(signInKey));
  return (
    <QueryClientProvider client={client}>
      <Console />
    </QueryClientProvider>
  );
}

function Console(): ReactNode {
  const session = useApi('getSession', {});
  return (
    <SessionContext value={session.data}>
      <Shell
        session={session.data}
        offline={session.isRefetchError && !hasStatus(session.error, 401)}
      >
        <DialogHost>
          {session.data ? <Routes /> : <PagePlaceholder title="Console" query={session} />}
        </DialogHost>
      </Shell>
    </SessionContext>
  );
}
