import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useNotify } from 'react-admin';

interface ActionOptions<Result> {
  /** Shown when it succeeds. */
  done?: string;
  onSuccess?: (result: Result) => void;
  refresh?: boolean;
}

/** Runs a call from a button: reports the outcome, then refreshes whatever is on screen. */
export function useRecordAction<Input = void, Result = unknown>(
  action: (input: Input) => Promise<Result>,
  { done, onSuccess, refresh = true }: ActionOptions<Result> = {},
): { run: (input: Input) => void; pending: boolean } {
  const notify = useNotify();
  const queryClient = useQueryClient();
  const { mutate, isPending } = useMutation({
    mutationFn: (input: Input) => action(input),
    onSuccess: (result) => {
      if (done) notify(done);
      onSuccess?.(result);
    },
    onError: (error) => notify(error.message, { type: 'error' }),
    // Also after a refusal, which often means that the screen was out of date.
    onSettled: (_, error) => {
      const refreshed = refresh ? queryClient.invalidateQueries() : undefined;
      return error ? undefined : refreshed;
    },
  });
  return { run: mutate, pending: isPending };
}
