import { Button } from '@blueprintjs/core';
import { NotificationsIcon } from '@blueprintjs/icons';
import { useState } from 'react';
import { Link } from 'react-router';
import { markRead, myNotifications, type Notification } from '#notifications/contract';
import { useCommand } from '../shared/api/use-command';
import { Badge } from '../shared/badge';
import { Failure } from '../shared/failure';
import { useLiveList } from '../shared/live/use-live-list';
import { useTime } from '../shared/time';
import './bell.css';

function BellList({ rows, onLeave }: { rows: Notification[]; onLeave: () => void }) {
  const time = useTime();
  const { run, error } = useCommand(markRead);
  const unread = rows.filter(({ read }) => !read).map(({ id }) => id);
  function open(id: string) {
    void run({ ids: [id] });
    onLeave();
  }
  return (
    <>
      <div className="cluster spread">
        <h2>Notifications</h2>
        {unread.length > 0 && <Button size="small" text="Mark all as read" onClick={() => void run({ ids: unread })} />}
      </div>
      <Failure error={error} />
      {rows.length === 0 && <p className="muted">Nothing yet.</p>}
      {rows
        .toSorted((a, b) => b.at.localeCompare(a.at))
        .map(({ id, title, link, at, read }) => (
          <div key={id}>
            <Link to={link} onClick={() => open(id)}>
              {title}
            </Link>
            <p className="muted">
              {!read && <Badge tone="caution">New</Badge>} {time.at(at)}
            </p>
          </div>
        ))}
    </>
  );
}

export function Bell() {
  const { rows, error } = useLiveList(myNotifications);
  const [isOpen, setIsOpen] = useState(false);
  const close = () => setIsOpen(false);
  const unread = rows?.filter(({ read }) => !read).length ?? 0;
  return (
    <div
      onKeyDown={({ key }) => key === 'Escape' && close()}
      onBlur={({ currentTarget, relatedTarget }) => relatedTarget && !currentTarget.contains(relatedTarget) && close()}
    >
      <Button
        className="bell"
        variant="minimal"
        icon={<NotificationsIcon />}
        endIcon={unread > 0 ? <span className="badge danger">{unread}</span> : undefined}
        aria-label={`Notifications, ${unread} unread`}
        aria-expanded={isOpen}
        onClick={() => setIsOpen(!isOpen)}
      />
      {isOpen && (
        <section className="bell-panel card stack" aria-label="Notifications" tabIndex={-1}>
          {rows ? <BellList rows={rows} onLeave={close} /> : <p>{error?.message ?? 'Loading…'}</p>}
        </section>
      )}
    </div>
  );
}
