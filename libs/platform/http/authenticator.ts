import type { IncomingHttpHeaders } from 'node:http';
import type { Actor, Instant, SessionKind } from '#kernel';

export interface Session {
  readonly id: string;
  readonly kind: SessionKind;
  readonly healthServiceId: string;
  /** As the account is now, whatever the token says. In a patient's session, its id is the patient's. */
  readonly actor: Actor;
  readonly expiresAt: Instant;
}

/** Tells who is calling, for HTTP and sockets alike. The identity area provides it. */
export abstract class Authenticator {
  /** Events on streams of these kinds may change what a session is allowed, so open sockets are checked again. */
  abstract readonly streamKinds: readonly string[];

  /** Undefined when the headers prove nothing. */
  abstract identify(headers: IncomingHttpHeaders): Promise<Session | undefined>;
}
