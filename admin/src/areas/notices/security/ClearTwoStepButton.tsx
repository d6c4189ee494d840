import type { ReactNode } from 'react';
import { clearUserTwoStep, useGetUserTwoStep } from '../../../api/generated';
import { ConfirmButton } from '../../../components/ConfirmButton';
import { text } from './text';

export default function ClearTwoStepButton({ userId }: { userId: number }): ReactNode {
  if (!useGetUserTwoStep(userId).data?.is_on) return null;
  return (
    <ConfirmButton
      label={text.clear}
      title={text.clearTitle}
      consequence={text.clearConsequence}
      action={() => clearUserTwoStep(userId)}
      done={text.turnedOff}
    />
  );
}
