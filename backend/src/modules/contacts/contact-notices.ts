import { wording } from '@app/contract';
import { Injectable } from '@nestjs/common';
import { problem } from '../../common/errors';
import type { Tx } from '../../common/records';
import { holdersOf, Notifications } from '../notifications';
import type { ContactRequest } from './contact-request.entity';

const TITLE = wording('新的联系请求：{company_name}', 'New contact request: {company_name}');

const WEBHOOK_FIELDS = [
  'id',
  'name',
  'gender',
  'company_name',
  'phone',
  'email',
  'desired_contact',
  'description',
  'product_id',
  'product_name',
  'created_at',
] as const;

function linkTo({ id }: ContactRequest): string {
  return `/contact-requests/${id}/show`;
}

@Injectable()
export class ContactNotices {
  constructor(private readonly notifications: Notifications) {}

  received(tx: Tx, request: ContactRequest): void {
    const { name, company_name, phone, description, product_name } = request;
    const body = [`${name} ${phone}`, product_name, description].filter(Boolean).join('\n');
    this.notifications.send(tx, {
      event: 'contact_request.created',
      permission: 'contacts.view_request',
      link: linkTo(request),
      to: holdersOf('contacts.view_request'),
      title: problem(TITLE, { company_name }),
      body: wording(body, body),
      payload: {
        contact_request: Object.fromEntries(WEBHOOK_FIELDS.map((field) => [field, request[field]])),
      },
    });
  }

  /** The notices quote the visitor's details, which must not outlive the request. */
  deleted(tx: Tx, request: ContactRequest): void {
    this.notifications.withdraw(tx, linkTo(request));
  }
}
