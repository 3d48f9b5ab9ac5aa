import type { Session } from '@waypost/model';
import { LogIn, LogOut } from 'lucide-react';
import type { ReactNode } from 'react';
import { signOut, useToken } from '../api/token';
import { sentenceCase } from '../lib/format';
import { Button, LinkButton } from '../ui/button';

export function Account({ session }: { session: Session | undefined }): ReactNode {
  if (!useToken()) {
    return (
      <LinkButton to="/sign-in" icon={LogIn}>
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
      <Button variant="quiet" icon={LogOut} aria-label="Sign out" onPress={() => signOut()} />
    </div>
  );
}
