import { audience, chatFeeds, type Audience, type Colleague } from '#chat/contract';
import { permits, type Actor } from '#kernel';

export const audienceOf = (channel: string): Audience => audience.parse(channel.split(':')[0]);
export const nameOf = (channel: string) => channel.slice(channel.indexOf(':') + 1);

export const directChannel = (one: string, other: string) => `direct:${[one, other].sort().join('_')}`;
/** The two people of a direct channel. Empty for any other. */
export const membersOf = (channel: string) => (channel.startsWith('direct:') ? nameOf(channel).split('_') : []);

export const audiencesOf = ({ privileges }: Pick<Actor, 'privileges'>) =>
  audience.options.filter((name) => permits(chatFeeds[name].access, privileges));

/** `audiences` are those that a colleague belongs to. */
export const isReader = (channel: string, { id, audiences }: Colleague) =>
  channel.startsWith('direct:') ? membersOf(channel).includes(id) : audiences.includes(audienceOf(channel));

/** Within one health service, or the community. Which service a message belongs to is the reader's query's to check. */
export function mayEnter(channel: string, actor: Pick<Actor, 'id' | 'privileges'>): boolean {
  const [one, other] = membersOf(channel);
  if (one && other) return (one === actor.id || other === actor.id) && channel === directChannel(one, other);
  return audiencesOf(actor).includes(audienceOf(channel));
}

/**
 * The first run of 6 to 10 digits, with or without a letter before it, or whatever follows a label such as "UMRN".
 * A dose in units, a decimal and a date are passed over.
 */
export function patientNumberIn(text: string): string | undefined {
  const labelled = /\b(?:u?mrn|urn|ur|patient (?:number|no|id))\b[\s.:#]*([a-z]{0,3}\d[\w-]+)/i;
  const bare = /(?<![\p{L}\d]|\d[.,])([a-z]?\d{6,10})(?![\p{L}\d]|[.,]\d|\s*(?:units?|iu|cfu|copies)\b)/iu;
  const plain = text.normalize('NFKC');
  return (labelled.exec(plain) ?? bare.exec(plain))?.[1];
}
