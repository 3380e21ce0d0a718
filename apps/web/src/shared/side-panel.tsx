import { Button } from '@blueprintjs/core';
import { CrossIcon } from '@blueprintjs/icons';
import { useEffect, useRef, type ReactNode } from 'react';
import './side-panel.css';

/** Opens beside a list, which stays usable. It takes the focus, and gives it back when closed. */
export function SidePanel({ title, onClose, children }: { title: string; onClose: () => void; children: ReactNode }) {
  const panel = useRef<HTMLElement>(null);
  useEffect(() => {
    const opener = document.activeElement;
    panel.current?.focus();
    return () => {
      if (opener instanceof HTMLElement && document.activeElement === document.body) opener.focus();
    };
  }, []);

  return (
    <section
      ref={panel}
      className="side-panel stack no-print"
      aria-label={title}
      tabIndex={-1}
      onKeyDown={({ key }) => key === 'Escape' && onClose()}
    >
      <div className="cluster spread">
        <h2>{title}</h2>
        <Button variant="minimal" icon={<CrossIcon />} aria-label="Close the panel" onClick={onClose} />
      </div>
      {children}
    </section>
  );
}
