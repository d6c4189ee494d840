import type { ErrorCode } from '@app/contract';
import { Injectable, type ExecutionContext } from '@nestjs/common';
import { AuthGuard, PassportStrategy } from '@nestjs/passport';
import type { Request } from 'express';
import { Strategy } from 'passport-local';
import type { Actor } from '../../../common/access';
import { AppError } from '../../../common/errors';
import { InputPipe } from '../../../common/fields';
import { Accounts, type User } from '../../users';
import { TwoStep } from '../two-step/two-step.service';
import { LoginDto } from './staff-auth.dto';

@Injectable()
export class PasswordStrategy extends PassportStrategy(Strategy) {
  constructor(
    private readonly accounts: Accounts,
    private readonly twoStep: TwoStep,
  ) {
    super({ passReqToCallback: true });
  }

  async validate(request: Request, username: string, password: string): Promise<User> {
    const { code } = request.body as LoginDto;
    let refusal: ErrorCode = 'auth.wrong_login';
    const user = await this.accounts.verify(
      request.res?.locals.actor as Actor,
      username.trim(),
      password,
      (tx, { id }) => {
        refusal = 'auth.wrong_code';
        return this.twoStep.passes(tx, id, code);
      },
    );
    if (!user) throw new AppError(refusal);
    return user;
  }
}

/** Checks the body first: guards run before pipes, and passport-local would take anything, even from the URL. */
@Injectable()
export class PasswordGuard extends AuthGuard('local') {
  override canActivate(context: ExecutionContext): Promise<boolean> {
    const request = context.switchToHttp().getRequest<Request>();
    request.body = new InputPipe().transform(request.body, { type: 'body', metatype: LoginDto });
    return super.canActivate(context) as Promise<boolean>;
  }
}
