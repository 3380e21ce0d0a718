import { listChannels, reportedMessages } from '#chat/contract';
import { plural, sum } from '#kernel';
import { AskingCard } from '../shared/home-card';
import { WaitingCard } from '../shared/live/waiting-card';

export const UnreadCard = () => (
  <AskingCard
    title="Chat"
    to="/CommunityChat"
    call={listChannels}
    summarise={({ channels }) => {
      const waiting = sum(channels.map(({ unread }) => unread));
      return { text: `${plural(waiting, 'unread message')}.`, waiting };
    }}
  />
);

export const ReportedCard = () => (
  <WaitingCard
    title="Reported messages"
    to="/ChatModeration"
    list={reportedMessages}
    summarise={(rows) => ({ text: `${plural(rows.length, 'message')} to look at.`, waiting: rows.length })}
  />
);
