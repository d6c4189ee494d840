import { wording } from '@app/contract';
import { Injectable } from '@nestjs/common';
import type { Actor } from '../../common/access';
import { networkOf, RateLimits } from '../../common/attempts';
import { HOUR } from '../../common/clock';
import { Field, rules, type Rule } from '../../common/fields';

/** Above what one factory's network would send. */
const SUBMISSIONS = { calls: 20, per: HOUR };

const PROBLEMS = {
  noConsent: wording(
    '需要您同意隐私声明，我们才能处理。',
    'We can act on this only if you accept the privacy notice.',
  ),
  filled: wording('此字段必须留空。', 'This field must be left empty.'),
};

const flag = rules.boolean();
const consent: Rule = {
  ...flag,
  check: (value) => flag.check(value) ?? (value ? undefined : PROBLEMS.noConsent),
};
/** Refused openly: if a person's browser ever filled it in, a pretended success would lose their message. */
const honeypot: Rule = { schema: { type: 'string', maxLength: 0 }, check: () => PROBLEMS.filled };

/** The fields of every form that needs no login. */
export class VisitorFormDto {
  @Field(consent, {
    optional: true,
    description: 'Whether the sender accepts the privacy notice. False is refused.',
    example: true,
  })
  consent?: boolean;

  @Field(honeypot, {
    optional: true,
    nullable: true,
    description: 'Leave it out. It is hidden in our forms, where only spam scripts fill it in.',
    example: '',
  })
  website?: string | null;
}

@Injectable()
export class SpamControl {
  constructor(private readonly limits: RateLimits) {}

  /** Counts one submission of a form from the caller's network, or refuses it with 429. Call it before the transaction. */
  admit(form: string, actor: Actor): Promise<void> {
    return this.limits.count({ name: form, ...SUBMISSIONS }, networkOf(actor.ip));
  }
}
