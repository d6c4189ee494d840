import { LOCALES, type Locale } from '@app/contract';
import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import { ApiQuery } from '@nestjs/swagger';
import type { Request } from 'express';
import { contentLocaleOf } from '../../common/http';

const ReadLanguage = createParamDecorator((_: unknown, context: ExecutionContext): Locale =>
  contentLocaleOf(context.switchToHttp().getRequest<Request>()),
);

/** `?lang=`, read and documented, for a call that is not a list. */
export function ContentLanguage(): ParameterDecorator {
  return (target, method, index) => {
    ReadLanguage()(target, method, index);
    const descriptor = Object.getOwnPropertyDescriptor(target, method as string) as PropertyDescriptor;
    ApiQuery({ name: 'lang', required: false, enum: LOCALES, description: 'Falls back to Chinese.' })(
      target,
      method as string,
      descriptor,
    );
  };
}
