import { Injectable } from '@nestjs/common';
import { Clock, MINUTE } from '../../../common/clock';
import { Secrets } from '../../../common/crypto';
import type { WechatUser } from '../../wechat';

/** Long enough to look for the auth code, or to ask for it. */
export const NOTE_LIFETIME = 30 * MINUTE;

interface Notes {
  /** A binding ticket: WeChat has vouched for this person. */
  ticket: WechatUser;
  /** A browser's login that is under way. It has no state once its callback has been answered. */
  flow: { app: 'official_account' | 'website'; next: string; state?: string };
}

/** What a caller carries for us between the steps of a login, and can neither read nor change. */
@Injectable()
export class SealedNotes {
  constructor(
    private readonly secrets: Secrets,
    private readonly clock: Clock,
  ) {}

  seal<Kind extends keyof Notes>(kind: Kind, note: Notes[Kind]): string {
    return this.secrets.encrypt(JSON.stringify([kind, this.clock.now().getTime() + NOTE_LIFETIME, note]));
  }

  /** Nothing for a note that is forged, expired or of another kind. */
  open<Kind extends keyof Notes>(kind: Kind, sealed = ''): Notes[Kind] | undefined {
    try {
      const [sealedAs, expires, note] = JSON.parse(this.secrets.decrypt(sealed)) as [
        string,
        number,
        Notes[Kind],
      ];
      return sealedAs === kind && expires > this.clock.now().getTime() ? note : undefined;
    } catch {
      return undefined;
    }
  }
}
