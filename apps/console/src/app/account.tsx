import type { Session } from '@waypost/model';
import { LogIn, LogOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { signOut, useSignInKey } from '../api/token';
import { sentenceCase } from '../lib/format';
import { signInPath } from '../lib/paths';
import { useReturnPath } from '../lib/use-return-path';
import { Button, LinkButton } from '../ui/button';
import { toast } from '../ui/toasts';

export function Account({ session }: { session: Session | undefined }): ReactNode {
  const next = useReturnPath();
  if (!useSignInKey()) {
    return (
      <LinkButton to={signInPath(next)} icon={LogIn}>
        Sign in
      </LinkButton>
    );
  }
  return (
    <div className="account">
      <span>
        <strong className="clamp">{session?.name}</strong>
        <span className="clamp muted">
          {session && [sentenceCase(session.role), ...session.teams].join(' · ')}
        </span>
      </span>
      <Button variant="quiet" icon={LogOut} aria-label="Sign out" onPress={leave} />
    </div>
  );
}

function leave(): void {
  signOut().catch((error: Error) =>
    toast(`You are signed out here, but the sign-in was not revoked. ${error.message}`, 'bad'),
  );
}
