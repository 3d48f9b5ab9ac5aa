import { Check, Copy } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import { copyText } from '../lib/clipboard';
import { Button } from './button';
import { toast } from './toasts';

interface Props {
  text: string;
  label: string;
  /** Shows the label, and not only the icon. */
  labelled?: boolean;
}

export function CopyButton({ text, label, labelled }: Props): ReactNode {
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    if (!copied) return undefined;
    const timer = setTimeout(() => setCopied(false), 1500);
    return () => clearTimeout(timer);
  }, [copied]);

  async function copy(): Promise<void> {
    if (await copyText(text)) setCopied(true);
    else toast('The browser did not allow copying.', 'bad');
  }

  return (
    <Button
      variant={labelled ? 'plain' : 'quiet'}
      icon={copied ? Check : Copy}
      aria-label={copied ? 'Copied' : label}
      onPress={() => void copy()}
    >
      {labelled && label}
    </Button>
  );
}
