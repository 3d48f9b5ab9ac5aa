import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import './notice.css';

const ICONS = { good: CircleCheck, info: Info, warn: TriangleAlert, bad: CircleAlert };

interface Props {
  tone: keyof typeof ICONS;
  title: ReactNode;
  children?: ReactNode;
  actions?: ReactNode;
}

export function Notice({ tone, title, children, actions }: Props): ReactNode {
  const Icon = ICONS[tone];
  return (
    <div className="notice" data-tone={tone} role={tone === 'bad' ? 'alert' : 'status'}>
      <Icon />
      <div className="row apart">
        <div className="grow">
          <strong>{title}</strong>
          {children && <div className="soft small">{children}</div>}
        </div>
        {actions && <div className="row">{actions}</div>}
      </div>
    </div>
  );
}
