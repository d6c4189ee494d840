import { useLocation, useNavigate } from 'react-router-dom';

/** Returns to the screen before, with its filters, or to `fallback` when this one was opened directly. */
export function useGoBack(fallback: string): () => void {
  const navigate = useNavigate();
  const { key } = useLocation();
  return () => void (key === 'default' ? navigate(fallback) : navigate(-1));
}
