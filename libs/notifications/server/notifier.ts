import { Injectable } from '@nestjs/common';
import { v5 as uuidFrom } from 'uuid';
import { Accounts } from '#identity/server';
import type { Context, Privilege } from '#kernel';
import type { Topic } from '#notifications/contract';
import { Config } from '#platform/config';
import { Messenger } from '#platform/messaging';
import { Inbox } from './inbox.js';

/** Those named, and everyone who holds one of the privileges. Only active accounts of the health service are told. */
export interface Audience {
  readonly userIds?: readonly string[];
  readonly anyOf?: readonly Privilege[];
  /** Usually whoever caused the event. */
  readonly except?: readonly string[];
}

export interface Notice {
  readonly topic: Topic;
  /** One sentence. It is stored in clear and leaves by e-mail, so it says nothing of a patient. */
  readonly title: string;
  /** The path that the bell opens. */
  readonly link: string;
  /** The path in the e-mail, if it differs. */
  readonly emailLink?: string;
}

/** A job's context will do. */
type Cause = Pick<Context, 'healthServiceId' | 'now' | 'causationId' | 'correlationId'>;

/** How jobs tell people. Each person hears the same words about the same event once, however often the job runs. */
@Injectable()
export class Notifier {
  constructor(
    private readonly accounts: Accounts,
    private readonly inbox: Inbox,
    private readonly messenger: Messenger,
    private readonly config: Config,
  ) {}

  /** On the bell, and by e-mail to those who have not turned the topic off. */
  async notify(audience: Audience, { topic, title, link, emailLink = link }: Notice, cause: Cause): Promise<void> {
    const { userIds = [], anyOf = [], except = [] } = audience;
    const { healthServiceId, now } = cause;
    const key = keyOf(cause, title, link);
    const text = `${title}\n\n${this.config.publicUrl}${emailLink}\n\nChoose which e-mails you get in My profile settings.`;

    for (const { id, email, privileges } of await this.accounts.allActive(healthServiceId)) {
      const isMeant = userIds.includes(id) || anyOf.some((privilege) => privileges.includes(privilege));
      if (!isMeant || except.includes(id)) continue;
      await this.inbox.add({ id: uuidFrom(key, id), healthServiceId, accountId: id, title, link, at: now });
      if (!this.messenger.canSend('email') || (await this.inbox.muted(id)).includes(topic)) continue;
      await this.messenger.send({ channel: 'email', to: email, subject: title, text }, { healthServiceId, key });
    }
  }

  /** A text message that says nothing of a patient. Returns its id, for `Messenger.fateOf`. */
  text(phone: string, { title, link }: { title: string; link?: string }, cause: Cause): Promise<string> {
    const text = link ? `Wardlight: ${title} ${this.config.publicUrl}${link}` : `Wardlight: ${title}`;
    const options = { healthServiceId: cause.healthServiceId, key: keyOf(cause, title, link) };
    return this.messenger.send({ channel: 'sms', to: phone, text }, options);
  }
}

const keyOf = ({ causationId, correlationId }: Cause, title: string, link?: string) =>
  JSON.stringify([causationId ?? correlationId, title, link]);
