import { useNavigate } from 'react-router-dom';

/** Returns to the screen before, with its filters, or to `fallback` when this one was opened directly. */
export function useGoBack(fallback: string): () => void {
  const navigate = useNavigate();

  // The router numbers the entries that it adds to the history, from 0.
  return () => void ((history.state as { idx: number }).idx > 0 ? navigate(-1) : navigate(fallback));
}
