import { useEffect, useState, type ComponentType, type FunctionComponent, type ReactNode } from 'react';
import { Spinner } from './Spinner';

type Loader<Props> = () => Promise<{ default: ComponentType<Props> }>;

/**
 * A component whose code is fetched when it is first shown. Not React's `lazy`: that keeps a `Suspense` fallback up for
 * 300 ms however soon the code arrives, and the component's requests would only start after it.
 */
export function onDemand<Props extends object>(
  load: Loader<Props>,
  fallback?: ReactNode,
): FunctionComponent<Props> {
  let loaded: ComponentType<Props> | undefined;
  return function OnDemand(props: Props): ReactNode {
    const [Component, setComponent] = useState(() => loaded);
    useEffect(() => {
      if (Component) return;
      load()
        .then((module) => {
          loaded = module.default;
          setComponent(() => module.default);
        })
        .catch((error: unknown) =>
          // Thrown while rendering, it reaches the error page.
          setComponent(() => {
            throw error;
          }),
        );
    }, [Component]);
    return Component ? <Component {...props} /> : fallback;
  };
}

/** For a whole screen, which shows a spinner meanwhile. */
export function screenOnDemand(load: Loader<object>): FunctionComponent {
  return onDemand(load, <Spinner />);
}
