import { lazy, Suspense, type ReactElement } from 'react';
import type { DialogProps } from './DialogBox';

// Its library is 20 KB that most visits never use.
const DialogBox = lazy(() => import('./DialogBox'));

/** Open for as long as it is rendered. */
export function Dialog(props: DialogProps): ReactElement {
  return (
    <Suspense>
      <DialogBox {...props} />
    </Suspense>
  );
}
