import { useQueryClient } from '@tanstack/react-query';
import { Component, type ReactElement, type ReactNode } from 'react';
import { useLocation } from 'react-router';
import { statusOf } from '../api/api-error';
import { ErrorPage } from '../pages/ErrorPage';

interface Props {
  /** The error that the server rendered in place of the first page. */
  failure?: number;
  children: ReactNode;
}

interface State {
  visit: string;
  failure?: number;
}

class Catcher extends Component<Props & { visit: string; onCatch: () => void }, State> {
  override state: State = { visit: this.props.visit, failure: this.props.failure };

  static getDerivedStateFromError(error: unknown): Partial<State> {
    return { failure: statusOf(error) };
  }

  static getDerivedStateFromProps({ visit }: { visit: string }, state: State): State | null {
    return visit === state.visit ? null : { visit, failure: undefined };
  }

  override componentDidCatch(): void {
    this.props.onCatch();
  }

  override render(): ReactNode {
    const { failure } = this.state;
    return failure === undefined ? this.props.children : <ErrorPage status={failure} />;
  }
}

/** Shows the error page until the visitor moves on. Failed queries are forgotten, so a later visit asks again. */
export function ErrorBoundary(props: Props): ReactElement {
  const queries = useQueryClient();
  const forget = (): void => queries.removeQueries({ predicate: ({ state }) => state.data === undefined });
  return <Catcher {...props} visit={useLocation().key} onCatch={forget} />;
}
