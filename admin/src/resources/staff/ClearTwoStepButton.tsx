import type { ReactNode } from 'react';
import { clearUserTwoStep, useGetUserTwoStep } from '../../api/generated';
import { ConfirmButton } from '../../components/ConfirmButton';
import { text } from './text';

export function ClearTwoStepButton({ userId }: { userId: number }): ReactNode {
  if (!useGetUserTwoStep(userId).data?.is_on) return null;
  return (
    <ConfirmButton
      label={text.clearTwoStep}
      title={text.clearTwoStepTitle}
      consequence={text.clearTwoStepConsequence}
      action={() => clearUserTwoStep(userId)}
      done={text.twoStepCleared}
    />
  );
}
