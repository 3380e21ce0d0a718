import { Link } from 'react-router';
import { listChannels } from '#chat/contract';
import { plural, sum } from '#kernel';
import { useCall } from '../shared/api/use-call';

export function UnreadCard() {
  const { data, error } = useCall(listChannels, {});
  const unread = data && sum(data.channels.map((channel) => channel.unread));
  return (
    <section className="card stack tight">
      <h2>
        <Link to="/CommunityChat">Chat</Link>
      </h2>
      <p>{unread === undefined ? (error?.message ?? 'Loading…') : `${plural(unread, 'unread message')}.`}</p>
    </section>
  );
}
