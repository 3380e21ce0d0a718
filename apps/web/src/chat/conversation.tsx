import { Button } from '@blueprintjs/core';
import { useInfiniteQuery } from '@tanstack/react-query';
import { useEffect } from 'react';
import { listMessages, type Colleague, type MessageRow } from '#chat/contract';
import { audienceOf, messageIdOf } from '#chat/domain';

import { send } from '../shared/api/send';
import { useMe } from '../shared/me';
import { Empty, Failed, Loading } from '../shared/states';
import { offerUndo } from '../shared/toast';
import { Composer } from './composer';
import { Message } from './message';
import { useOutbox, type Unsent } from './outbox';
import { absorb, type Heard } from './use-feeds';

interface Props {
  channel: string;
  threadId?: string;
  heard: Heard;
  people: Colleague[];
  typists?: string[];
  onTyping: (isTyping: boolean) => void;
  onThread?: (id: string) => void;
}

/** The fetched pages with what the socket has brought, as one run of messages without a gap. */
function useHistory(channel: string, threadId: string | undefined, heard: Heard) {
  const history = useInfiniteQuery({
    queryKey: ['chat-history', channel, threadId],
    queryFn: async ({ pageParam: before, signal }) =>
      (await send(listMessages, { channel, threadId, before }, { signal })).output,
    initialPageParam: undefined as number | undefined,
    getNextPageParam: ({ messages, hasMore }) => (hasMore ? messages[0]?.order : undefined),
  });
  const { refetch, data, hasNextPage } = history;
  useEffect(() => {
    if (heard.epoch > 0) void refetch();
  }, [heard.epoch, refetch]);

  const held = new Map<string, MessageRow>();
  absorb(held, data?.pages.flatMap(({ messages }) => messages) ?? []);
  const from = (hasNextPage && data?.pages.at(-1)?.messages[0]?.order) || 0;
  const belongs = (row: MessageRow) =>
    row.channel === channel && row.order >= from && (row.id === threadId || row.threadId === (threadId ?? null));
  absorb(held, [...heard.rows.values()].filter(belongs));
  return { history, held, messages: [...held.values()].sort((a, b) => a.order - b.order) };
}

export function Conversation({ channel, threadId, heard, people, typists = [], onTyping, onThread }: Props) {
  const me = useMe();
  const { history, held, messages } = useHistory(channel, threadId, heard);
  const { outbox, items } = useOutbox();
  const own = items.filter(({ input }) => input.channel === channel && input.threadId === threadId);
  const hasArrived = ({ input }: Unsent) => held.has(messageIdOf(me.id, input.key));
  useEffect(() => outbox.forget(own.filter(hasArrived).map(({ input }) => input.key)));

  function discard(input: Unsent['input']) {
    outbox.forget([input.key]);
    offerUndo('The unsent message is discarded.', () => Promise.resolve(outbox.add(input)));
  }

  const authors =
    audienceOf(channel) === 'community'
      ? messages.map(({ author }): Colleague => ({ ...author, audiences: ['community'] }))
      : [];
  const mentionable = [...new Map([...people, ...authors].map((person) => [person.id, person])).values()];

  return (
    <>
      {/* Reversed, so that the browser itself keeps the newest message in view. */}
      <div className="chat-scroll" role="log" aria-label="Messages" tabIndex={0}>
        <div>
          {!history.data &&
            (history.error ? <Failed error={history.error} retry={() => void history.refetch()} /> : <Loading />)}
          {history.hasNextPage && (
            <Button
              fill
              variant="minimal"
              text="Earlier messages"
              loading={history.isFetchingNextPage}
              onClick={() => void history.fetchNextPage()}
            />
          )}
          {history.data && messages.length + own.length === 0 && (
            <Empty title="No messages yet">Write the first one below.</Empty>
          )}
          {history.data &&
            messages.map((message) => (
              <Message key={message.id} message={message} mentionable={mentionable} onThread={onThread} />
            ))}
          {own
            .filter((item) => !hasArrived(item))
            .map(({ input, status, refusal }) => (
              <article key={input.key} className="chat-message unsent">
                <p>
                  <strong>{me.name}</strong>{' '}
                  <span className={refusal ? 'field-error' : 'muted'}>
                    {refusal
                      ? `Not sent. ${refusal}`
                      : status === 'retrying'
                        ? 'Not sent yet: trying again'
                        : status === 'sent'
                          ? 'Sent'
                          : 'Sending'}
                  </span>
                </p>
                <p className="chat-text">{input.text}</p>
                {refusal && <Button size="small" text="Discard" onClick={() => discard(input)} />}
              </article>
            ))}
        </div>
      </div>
      <p className="chat-typing muted" role="status">
        {typists.length > 0 && `${typists.join(', ')} ${typists.length > 1 ? 'are' : 'is'} typing…`}
      </p>
      <Composer channel={channel} threadId={threadId} mentionable={mentionable} onTyping={onTyping} />
    </>
  );
}
