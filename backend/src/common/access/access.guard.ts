import { Injectable, type CanActivate, type ExecutionContext } from '@nestjs/common';
import type { Request, Response } from 'express';
import { AppError } from '../errors';
import { localeOf } from '../http';
import { ACCESS_EXTENSION, type AccessRule } from './access.decorators';
import { can, type Actor, type CallContext, type Identities } from './actor';
import { Credentials } from './credentials';

type Identity = Identities[keyof Identities];

function permits(rule: AccessRule, identity: Identity): boolean {
  if (rule.audience !== 'staff' || identity.kind !== 'staff' || !rule.permission) return true;
  if (rule.permission === 'any') return identity.isSuperuser || identity.permissions.length > 0;
  return rule.permission === 'superuser' ? identity.isSuperuser : can(identity, rule.permission);
}

function contextOf(request: Request): CallContext {
  const key = request.get('Idempotency-Key');
  // Described late, because a multipart body has not been read when guards run.
  const call = (): string => JSON.stringify([request.path.replace(/\/$/, ''), request.body]);
  return { ip: request.ip ?? '', locale: localeOf(request), idempotency: key ? { key, call } : undefined };
}

/** Guards every route. One that declares no access rule is refused. */
@Injectable()
export class AccessGuard implements CanActivate {
  constructor(private readonly credentials: Credentials) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const rule = Reflect.getMetadata(ACCESS_EXTENSION, context.getHandler()) as AccessRule | undefined;
    if (!rule) throw new AppError('access.forbidden');
    const [request, { locals }] = context.getArgs<[Request, Response]>();
    if (rule.audience === 'public') {
      locals.actor = { kind: 'visitor', ...contextOf(request) } satisfies Actor;
      return true;
    }
    const identity = await this.credentials.identify(request, rule.audience);
    if (!identity) throw new AppError('access.unauthenticated');
    locals.caller = `${identity.kind}:${identity.id}`;
    if (!permits(rule, identity)) throw new AppError('access.forbidden');
    locals.actor = { ...identity, ...contextOf(request) } satisfies Actor;
    return true;
  }
}
