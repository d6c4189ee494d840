import type { Permission } from '@app/contract';
import { applyDecorators, createParamDecorator, SetMetadata, type ExecutionContext } from '@nestjs/common';
import { ApiExtension } from '@nestjs/swagger';
import type { Response } from 'express';
import type { Actor } from './actor';

export type AccessRule =
  | { audience: 'public' | 'customer' | 'device' }
  | { audience: 'staff'; permission?: Permission | 'any' | 'superuser' };

/** Both the metadata key that the guard reads and the extension that the OpenAPI document shows. */
export const ACCESS_EXTENSION = 'x-access';

function declareAccess(rule: AccessRule): MethodDecorator {
  return applyDecorators(SetMetadata(ACCESS_EXTENSION, rule), ApiExtension(ACCESS_EXTENSION, rule));
}

/** Anyone. Cookies and tokens are ignored. */
export const Public = (): MethodDecorator => declareAccess({ audience: 'public' });

/** Staff who hold the permission or, with none named, all staff. */
export const Staff = (permission?: Permission): MethodDecorator =>
  declareAccess({ audience: 'staff', permission });

/** Staff who hold any permission at all. For the names that pickers show. */
export const StaffInRole = (): MethodDecorator => declareAccess({ audience: 'staff', permission: 'any' });

export const Superuser = (): MethodDecorator => declareAccess({ audience: 'staff', permission: 'superuser' });

export const CustomerOnly = (): MethodDecorator => declareAccess({ audience: 'customer' });

export const DeviceOnly = (): MethodDecorator => declareAccess({ audience: 'device' });

/** The caller, of the kind that the route's access rule names. On a public route, a visitor. */
export const CurrentActor = createParamDecorator(
  (_: unknown, context: ExecutionContext): Actor =>
    context.switchToHttp().getResponse<Response>().locals.actor as Actor,
);
