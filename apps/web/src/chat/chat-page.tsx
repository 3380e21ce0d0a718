import { Button, InputGroup } from '@blueprintjs/core';
import { ArrowLeftIcon, CrossIcon } from '@blueprintjs/icons';
import { useState } from 'react';
import { channel as aChannel, chatPresence } from '#chat/contract';
import { audienceOf, mayEnter } from '#chat/domain';
import { id, unique } from '#kernel';
import { Failure } from '../shared/failure';
import { LiveMarker } from '../shared/live/live-marker';
import { useMe } from '../shared/me';
import { usePresence } from '../shared/presence';
import { useAddress } from '../shared/use-address';
import { ChannelList } from './channel-list';
import './chat.css';
import { Conversation } from './conversation';
import { SearchResults } from './search-results';
import { useChannels } from './use-channels';
import { useFeeds } from './use-feeds';

export function ChatPage() {
  const me = useMe();
  const address = useAddress();
  const asked = aChannel.safeParse(address.get('channel')).data;
  const channel = asked && mayEnter(asked, me) ? asked : 'service:general';
  const threadId = id.safeParse(address.get('thread')).data;
  // Not in the address, because people search for a patient's name.
  const [search, setSearch] = useState('');
  const [showsList, setShowsList] = useState(false);
  const [isTyping, setIsTyping] = useState(false);
  const isSearching = search.trim().length > 1;

  const heard = useFeeds();
  const channels = useChannels(channel, heard, !isSearching && !showsList);
  const here = usePresence(chatPresence, channel, isTyping ? 'typing' : null);
  const typists = unique(here.filter(({ at }) => at === 'typing').map(({ name }) => name));
  const shared = { channel, heard, people: channels.people, onTyping: setIsTyping };

  function go(to: string, thread: string | null = null) {
    address.set({ channel: to, thread });
    setSearch('');
    setShowsList(false);
  }

  return (
    <div className={`chat ${showsList ? 'shows-list' : threadId && !isSearching ? 'shows-thread' : ''}`}>
      <div className="chat-side stack">
        <InputGroup
          type="search"
          aria-label="Search messages"
          placeholder="Search messages"
          maxLength={100}
          value={search}
          onValueChange={setSearch}
          onKeyDown={({ key }) => key === 'Enter' && setShowsList(false)}
        />
        <Failure error={channels.error} />
        <ChannelList {...channels} open={channel} onOpen={go} />
      </div>
      <section className="chat-pane chat-main" aria-label="Channel">
        <header className="cluster">
          <Button
            className="chat-back"
            variant="minimal"
            icon={<ArrowLeftIcon />}
            aria-label="Channels"
            onClick={() => setShowsList(true)}
          />
          <h2>{isSearching ? 'Search' : channels.titleOf(channel, true)}</h2>
          <LiveMarker liveness={heard.liveness} />
          <span className="muted chat-here">
            {here.length > 0 &&
              `Here: ${unique(here.map(({ name }) => name))
                .slice(0, 5)
                .join(', ')}`}
          </span>
        </header>
        {audienceOf(channel) === 'community' && !isSearching && (
          <p className="chat-wide">Every health service reads this channel. Do not identify a patient.</p>
        )}
        {isSearching ? (
          <SearchResults text={search} titleOf={channels.titleOf} onOpen={go} />
        ) : (
          <Conversation key={channel} {...shared} typists={typists} onThread={(thread) => go(channel, thread)} />
        )}
      </section>
      {threadId && !isSearching && (
        <section className="chat-pane chat-thread" aria-label="Thread">
          <header className="cluster spread">
            <h2>Thread</h2>
            <Button variant="minimal" icon={<CrossIcon />} aria-label="Close the thread" onClick={() => go(channel)} />
          </header>
          <Conversation key={threadId} {...shared} threadId={threadId} />
        </section>
      )}
    </div>
  );
}
