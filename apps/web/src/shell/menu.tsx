import { HomeIcon } from '@blueprintjs/icons';
import { useEffect, useRef } from 'react';
import { NavLink, useLocation } from 'react-router';
import { groupBy, permits } from '#kernel';
import { MENU_GROUPS } from '../shared/area';
import { useMe } from '../shared/me';
import { SCREENS } from './areas';

/** The screens that this user may open from the menu. */
function useMenuScreens() {
  const { privileges } = useMe();
  return SCREENS.flatMap(({ menu, ...screen }) =>
    menu && permits(screen.access, privileges) ? [{ ...screen, ...menu }] : [],
  );
}

interface SectionProps {
  section: string | undefined;
  entries: ReturnType<typeof useMenuScreens>;
  onChoose: () => void;
}

function Section({ section, entries, onChoose }: SectionProps) {
  const links = entries.map(({ path, title, label = title, Icon }) => (
    <NavLink key={path} to={path} onClick={onChoose}>
      {!section && <Icon />} {label}
    </NavLink>
  ));
  const Icon = entries[0]?.Icon;
  if (!section || !Icon) return links;
  return (
    <div className="side-menu-section">
      <p>
        <Icon /> {section}
      </p>
      {links}
    </div>
  );
}

/** The menu can be longer than the window. `scrollIntoView` would also move where the Tab key starts from. */
function showCurrentIn(menu: HTMLElement): void {
  const [box, entry] = [menu.getBoundingClientRect(), menu.querySelector('[aria-current]')?.getBoundingClientRect()];
  if (entry && (entry.bottom < box.top || entry.top > box.bottom))
    menu.scrollTop += entry.top - box.top - box.height / 2;
}

export function Menu({ isOpen, onChoose }: { isOpen: boolean; onChoose: () => void }) {
  const { name, healthService } = useMe();
  const screens = useMenuScreens();
  const groups = MENU_GROUPS.filter((group) => screens.some((screen) => screen.group === group));
  const menu = useRef<HTMLElement>(null);
  const { pathname } = useLocation();
  useEffect(() => {
    if (menu.current) showCurrentIn(menu.current);
  }, [pathname, isOpen]);

  return (
    <nav ref={menu} aria-label="Main" className={`side-menu no-print ${isOpen ? 'open' : ''}`}>
      <p className="side-menu-user">
        {name} at {healthService.name}
      </p>
      <NavLink to="/Start" onClick={onChoose}>
        <HomeIcon /> Home
      </NavLink>
      {groups.map((group) => (
        <div key={group} role="group" aria-label={group}>
          <p className="side-menu-heading" aria-hidden>
            {group}
          </p>
          {[
            ...groupBy(
              screens.filter((screen) => screen.group === group),
              ({ section }) => section,
            ),
          ].map(([section, entries]) => (
            <Section key={section ?? ''} {...{ section, entries, onChoose }} />
          ))}
        </div>
      ))}
    </nav>
  );
}
