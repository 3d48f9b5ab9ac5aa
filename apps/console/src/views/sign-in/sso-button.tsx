import { useMutation } from '@tanstack/react-query';
import { LogIn } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import { forgetSignInFailure, leaveForIssuer, signInFailure } from '../../api/sso-redirect';
import { useReturnPath } from '../../lib/use-return-path';
import { Button } from '../../ui/button';
import { Notice } from '../../ui/notice';

export function SsoButton(): ReactNode {
  const next = useReturnPath();
  const attempt = useMutation({ mutationFn: leaveForIssuer });
  const [earlier] = useState(signInFailure);
  useEffect(forgetSignInFailure, []);
  const failure = attempt.isIdle ? earlier : attempt.error?.message;

  return (
    <>
      {failure && (
        <Notice tone="bad" title="You are not signed in">
          {failure}
        </Notice>
      )}
      <Button
        variant="primary"
        icon={LogIn}
        autoFocus
        isPending={attempt.isPending}
        onPress={() => attempt.mutate(next)}
      >
        Sign in with SSO
      </Button>
    </>
  );
}
