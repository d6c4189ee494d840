export * from './api-tokens/api-tokens';
export * from './auth/auth';
export * from './customers/customers';
export * from './health/health';
export * from './roles/roles';
export * from './users/users';
export * from './api.schemas';
