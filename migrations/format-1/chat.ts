import { runSql, type Migrations } from '#platform/database';
import { recordsTable } from '../read-model-columns.js';

export const chatMigrations: Migrations = {
  '16-chat-001': runSql(`
    ${recordsTable(
      'chat_messages',
      ...['channel text not null', 'audience text not null', 'members uuid[] not null', 'shared boolean not null'],
      ...['thread_id uuid', 'place bigint not null', 'author_id uuid not null'],
      ...['is_reported boolean not null', 'is_gone boolean not null'],
    )}
    create index chat_messages_by_channel on chat_messages (channel, place);
    create index chat_messages_by_change on chat_messages (audience, ordinal);
    create index chat_messages_by_thread on chat_messages (thread_id) where thread_id is not null;
    create index chat_messages_reported on chat_messages (health_service_id) where is_reported;

    create table chat_bookmarks (
      account_id uuid not null,
      channel text not null,
      place bigint not null,
      primary key (account_id, channel)
    );
  `),
};
