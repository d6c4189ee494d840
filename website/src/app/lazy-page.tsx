import { lazy, type ComponentType, type ReactElement } from 'react';
import { useReply } from '../lib/page-context';

/**
 * A page whose code loads apart. `module` is its file under `src`. With it the server names the page's scripts in the
 * HTML, so they load beside the main script and not after it.
 */
export function lazyPage<Props extends object>(
  module: string,
  load: () => Promise<{ default: ComponentType<Props> }>,
): ComponentType<Props> {
  const Page: ComponentType<Props> = lazy(load);
  return function LazyPage(props: Props): ReactElement {
    useReply({ module });
    return <Page {...props} />;
  };
}
