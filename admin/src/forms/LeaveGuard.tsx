import { useEffect } from 'react';
import { useFormState } from 'react-hook-form';
import { useBlocker } from 'react-router-dom';
import { defineText } from '../i18n/text';

const text = defineText({
  leave: ['修改尚未保存，确定离开吗？', 'Your changes are not saved. Leave anyway?'],
});

/** Asks before unsaved typing is left behind. react-admin's own guard also stops the move that follows a save. */
export function LeaveGuard({ isSent }: { isSent: () => boolean }): null {
  const dirty = Object.keys(useFormState().dirtyFields).length > 0;

  useBlocker(
    ({ currentLocation, nextLocation }) =>
      dirty && !isSent() && currentLocation.pathname !== nextLocation.pathname && !confirm(text.leave),
  );

  useEffect(() => {
    if (!dirty) return;
    const warn = (event: BeforeUnloadEvent): void => event.preventDefault();
    addEventListener('beforeunload', warn);
    return () => removeEventListener('beforeunload', warn);
  }, [dirty]);

  return null;
}
