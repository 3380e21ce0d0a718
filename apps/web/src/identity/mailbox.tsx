import { useQuery } from '@tanstack/react-query';
import { getMailbox } from '#demo/contract';
import { send } from '../shared/api/send';
import { Failure } from '../shared/failure';
import './public-page.css';

const RECHECK_MS = 1500;

/** Only links to this site can be followed. */
function withLinks(text: string) {
  return text.split(/(https?:\/\/\S+)/).map((part, index) => {
    if (index % 2 === 0 || !URL.canParse(part)) return part;
    const { pathname, search, hash } = new URL(part);
    return (
      <a key={index} href={location.origin + pathname + search + hash}>
        {part}
      </a>
    );
  });
}

export function Mailbox() {
  const { data, error } = useQuery({
    queryKey: ['mailbox'],
    queryFn: async () => (await send(getMailbox, {})).output.messages,
    refetchInterval: RECHECK_MS,
  });
  return (
    <section className="card stack mailbox" aria-label="Demo mailbox" tabIndex={0}>
      <div>
        <h2>Demo mailbox</h2>
        <p className="muted">The demo&apos;s e-mails and text messages land here, newest first.</p>
      </div>
      <Failure error={error} />
      {data?.length === 0 && <p>Nothing has been sent yet.</p>}
      {data?.map(({ id, channel, to, subject, text }) => (
        <article key={id} className="stack tight">
          <p className="muted">
            {channel === 'email' ? 'E-mail' : 'Text message'} to {to}
          </p>
          {subject && <h3>{subject}</h3>}
          <p>{withLinks(text)}</p>
        </article>
      ))}
    </section>
  );
}
