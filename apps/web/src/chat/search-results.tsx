import { Button } from '@blueprintjs/core';
import { searchMessages } from '#chat/contract';
import { useCall } from '../shared/api/use-call';
import { useHasPaused } from '../shared/patient/use-patient-search';
import { Empty, Loaded } from '../shared/states';
import { Byline, MessageBody } from './message-body';
import type { Channels } from './use-channels';

interface Props {
  text: string;
  titleOf: Channels['titleOf'];
  onOpen: (channel: string, threadId: string) => void;
}

export function SearchResults({ text, titleOf, onOpen }: Props) {
  const search = useCall(searchMessages, { text }, { enabled: useHasPaused(text) });
  return (
    <div className="chat-results" role="group" aria-label="Search results" tabIndex={0}>
      <Loaded call={search}>
        {({ messages }) => (
          <>
            {messages.length === 0 && <Empty title="Nothing matches">Try fewer words.</Empty>}
            {messages.map((message) => (
              <article key={message.id} className="chat-message">
                <Byline message={message} />
                <MessageBody message={message} />
                <div>
                  <Button
                    size="small"
                    variant="minimal"
                    intent="primary"
                    text={`Open in ${titleOf(message.channel, true)}`}
                    onClick={() => onOpen(message.channel, message.threadId ?? message.id)}
                  />
                </div>
              </article>
            ))}
          </>
        )}
      </Loaded>
    </div>
  );
}
