import type { INestApplication } from '@nestjs/common';
import { OperatorError } from '../config';
import { TwoStep } from '../modules/auth';
import { Backups } from '../modules/operations';
import { Accounts } from '../modules/users';

export interface PasswordReset {
  username: string;
  clearTwoStep: boolean;
}

/** What a command can ask of the app, which may be in the running server. Each gives the text to print. */
export const ACTIONS = {
  async backup(app: INestApplication, file: string): Promise<string> {
    await app.get(Backups).writeTo(file);
    return '';
  },

  async resetPassword(app: INestApplication, { username, clearTwoStep }: PasswordReset): Promise<string> {
    const password = await app.get(Accounts).resetPasswordOf(username);
    if (!password) throw new OperatorError(`There is no user named ${username}.`);
    const wasCleared = clearTwoStep && (await app.get(TwoStep).clearFor(username));
    return `The new password of ${username} is ${password}${wasCleared ? '\nTwo-step login is now off.' : ''}`;
  },
};
