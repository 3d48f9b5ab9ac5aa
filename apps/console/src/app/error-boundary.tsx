import { Component } from 'react';
import type { ReactNode } from 'react';
import { ErrorState } from '../shared/errors';
import { Page } from '../ui/page';
import { Panel } from '../ui/panel';

interface Props {
  /** When it changes, the children get another try. */
  resetKey: string;
  children: ReactNode;
}

interface State {
  resetKey?: string;
  error?: Error;
}

/** Keeps the navigation usable when a view throws. */
export class ErrorBoundary extends Component<Props, State> {
  override state: State = {};

  static getDerivedStateFromError(error: Error): State {
    return { error };
  }

  static getDerivedStateFromProps({ resetKey }: Props, state: State): State {
    return resetKey === state.resetKey ? state : { resetKey, error: undefined };
  }

  override render(): ReactNode {
    if (!this.state.error) return this.props.children;
    return (
      <Page title="This view could not be shown">
        <Panel flush>
          <ErrorState error={this.state.error} onRetry={() => location.reload()} />
        </Panel>
      </Page>
    );
  }
}
