import { Button } from '@blueprintjs/core';
import { ContrastIcon, LogOutIcon, MenuIcon, SearchIcon } from '@blueprintjs/icons';
import { Suspense, lazy, useEffect, useState, type ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import { Bell } from '../notifications/bell';
import { DemoStrip } from '../shared/demo-strip';
import { publicFileUrl } from '../shared/environment';
import { useMe } from '../shared/me';
import './frame.css';
import logo from '../shared/logo.svg';
import { Menu } from './menu';
import { toggleTheme } from './theme';

const Finder = lazy(async () => ({ default: (await import('./finder')).Finder }));

/** Keeps what is typed while the finder's code loads, so that a patient's number does not lose its first digits. */
function OpenFinder({ onClose }: { onClose: () => void }) {
  const [text, setText] = useState('');
  const standIn = (
    <input
      autoFocus
      className="visually-hidden finder-stand-in"
      aria-label="Find"
      autoComplete="off"
      maxLength={100}
      value={text}
      onChange={({ target }) => setText(target.value)}
    />
  );
  return (
    <Suspense fallback={standIn}>
      <Finder text={text} setText={setText} onClose={onClose} />
    </Suspense>
  );
}

export function Frame({ children }: { children: ReactNode }) {
  const me = useMe();
  const navigate = useNavigate();
  const [menuIsOpen, setMenuIsOpen] = useState(false);
  const [finderIsOpen, setFinderIsOpen] = useState(false);

  useEffect(() => {
    function onKeyDown(event: KeyboardEvent) {
      if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== 'k') return;
      event.preventDefault();
      setFinderIsOpen(true);
    }
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);

  return (
    <div className="frame">
      <a className="skip-link" href="#content">
        Skip to the content
      </a>
      <header className="frame-header" style={{ borderTopColor: me.healthService.colour ?? undefined }}>
        <DemoStrip />
        <div className="frame-bar no-print">
          <Button
            className="menu-toggle"
            variant="minimal"
            icon={<MenuIcon />}
            aria-label="Menu"
            aria-expanded={menuIsOpen}
            onClick={() => setMenuIsOpen(!menuIsOpen)}
          />
          <Link to="/Start" className="brand">
            <img src={publicFileUrl(me.healthService, 'logo') ?? logo} alt="" height={26} /> Wardlight
          </Link>
          <Button
            variant="outlined"
            icon={<SearchIcon />}
            aria-label="Find (Ctrl K)"
            onClick={() => setFinderIsOpen(true)}
          >
            <span className="wide-only">Find (Ctrl K)</span>
          </Button>
          <span className="frame-user wide-only">
            <strong>{me.name}</strong> <span className="muted">at {me.healthService.name}</span>
          </span>
          <Bell />
          <Button
            variant="minimal"
            icon={<ContrastIcon />}
            aria-label="Switch between light and dark"
            onClick={toggleTheme}
          />
          <Button variant="minimal" icon={<LogOutIcon />} aria-label="Log out" onClick={() => void navigate('/logout')}>
            <span className="wide-only">Log out</span>
          </Button>
        </div>
      </header>
      <Menu isOpen={menuIsOpen} onChoose={() => setMenuIsOpen(false)} />
      <main id="content" tabIndex={-1}>
        {children}
      </main>
      {finderIsOpen && <OpenFinder onClose={() => setFinderIsOpen(false)} />}
    </div>
  );
}
