import { useQueryClient, type UseQueryResult } from '@tanstack/react-query';
import { createContext, use, useEffect } from 'react';
import { ApiError } from '../../api/api-error';
import {
  getCustomerLoginState,
  getGetCustomerLoginStateQueryKey,
  useGetCustomerLoginState,
  type CustomerLoginStateDto,
  type CustomerProfileDto,
} from '../../api/generated';
import { readCsrfToken } from '../../api/http';

const queryKey = getGetCustomerLoginStateQueryKey();

/** Reading the login again tells whether it has ended, and renews a lost CSRF cookie. */
const LOGIN_TROUBLES = ['access.unauthenticated', 'access.csrf'];

/** Who is logged in. It keeps its data when the login ends later, so that the page and its forms stay. */
export function useLoginState(): UseQueryResult<CustomerLoginStateDto, ApiError> {
  const client = useQueryClient();
  useEffect(() => {
    const check = (error: unknown): void => {
      if (error instanceof ApiError && LOGIN_TROUBLES.includes(error.body?.code ?? ''))
        void client.invalidateQueries({ queryKey }, { cancelRefetch: false });
    };
    const stops = [
      client.getQueryCache().subscribe((event) => {
        if (
          event.type === 'updated' &&
          event.action.type === 'error' &&
          event.query.queryKey[0] !== queryKey[0]
        )
          check(event.action.error);
      }),
      client.getMutationCache().subscribe((event) => {
        if (event.type === 'updated' && event.action.type === 'error') check(event.action.error);
      }),
    ];
    return () => stops.forEach((stop) => stop());
  }, [client]);
  // The CSRF cookie comes with every login. Without it there is no need to ask, and have the browser log a 401.
  const queryFn = async ({ signal }: { signal: AbortSignal }): Promise<CustomerLoginStateDto> => {
    if (!readCsrfToken() && !client.getQueryData(queryKey)) throw new ApiError(401, 'Unauthorized');
    return getCustomerLoginState({ signal });
  };
  return useGetCustomerLoginState<CustomerLoginStateDto, ApiError>({
    query: { queryFn, retryOnMount: false },
  });
}

export const LoginContext = createContext<CustomerLoginStateDto | undefined>(undefined);

/** For the pages behind the login. */
export function useLogin(): CustomerLoginStateDto {
  return use(LoginContext) as CustomerLoginStateDto;
}

export function useSetLogin(): (login: CustomerLoginStateDto) => void {
  const client = useQueryClient();
  return (login) => {
    const before = client.getQueryData<CustomerLoginStateDto>(queryKey);
    // Nothing of one customer's may stay on the screen, or in the cache, for another.
    if (before && before.customer.id !== login.customer.id) return location.reload();
    void client.cancelQueries({ queryKey });
    client.setQueryData(queryKey, login);
    void client.refetchQueries({ type: 'active', predicate: ({ state }) => state.status === 'error' });
  };
}

export function useSetProfile(): (customer: CustomerProfileDto) => void {
  const [login, setLogin] = [useLogin(), useSetLogin()];
  return (customer) => setLogin({ ...login, customer });
}
