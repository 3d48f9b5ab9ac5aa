import { LoaderCircle } from 'lucide-react';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button as AriaButton } from 'react-aria-components';
import type { ButtonProps as AriaButtonProps } from 'react-aria-components';
import { Link } from 'wouter';
import './button.css';

interface Appearance {
  variant?: 'primary' | 'plain' | 'quiet' | 'danger';
  icon?: LucideIcon;
  children?: ReactNode;
}

export type ButtonProps = Appearance & Omit<AriaButtonProps, 'children' | 'className'>;

export function Button({ variant, icon: Icon, children, ...props }: ButtonProps): ReactNode {
  return (
    <AriaButton
      {...props}
      className="button"
      data-variant={variant}
      data-square={!children || null}
    >
      {props.isPending ? <LoaderCircle className="spin" /> : Icon && <Icon />}
      {children}
    </AriaButton>
  );
}

export function LinkButton({
  to,
  variant,
  icon: Icon,
  children,
}: Appearance & { to: string }): ReactNode {
  return (
    <Link to={to} className="button" data-variant={variant}>
      {Icon && <Icon />}
      {children}
    </Link>
  );
}
