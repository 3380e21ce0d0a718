import { Button, Callout } from '@blueprintjs/core';
import { useState } from 'react';
import { Link } from 'react-router';
import { plural } from '#kernel';
import {
  PROGRAMMES,
  STATISTICS_DAYS,
  URGENT_WEIGHT,
  getRuleYields,
  getStewardshipSettings,
} from '#stewardship/contract';
import type { ProgrammeClass, OwnRule, RuleYield, StewardshipSettings } from '#stewardship/contract';
import { tunedRules } from '#stewardship/domain';
import { useCall } from '../../shared/api/use-call';
import { Badge } from '../../shared/badge';
import { Failure } from '../../shared/failure';
import { useMe } from '../../shared/me';
import { SidePanel } from '../../shared/side-panel';
import { Loaded } from '../../shared/states';
import { SimpleTable } from '../../shared/table/simple-table';
import { useAddress } from '../../shared/use-address';
import { PAGES, flaggedPath } from '../pages';
import '../stewardship.css';
import { HoursForm } from './hours-form';
import { OwnRuleForm } from './own-rule-form';
import { TuningForm } from './tuning-form';

const HEADERS = ['Rule', 'State', 'Weight', 'Flagged now', 'Led to an intervention', 'Dismissed'];

const share = (part: number, { seen }: RuleYield) =>
  seen === 0 ? 'None' : `${Math.round((100 * part) / seen)}% (${part} of ${seen})`;

function Rules({
  drugClass,
  settings,
}: {
  drugClass: ProgrammeClass;
  settings: StewardshipSettings & { version: number };
}) {
  const address = useAddress();
  const yields = useCall(getRuleYields, { drugClass });
  const rules = tunedRules(drugClass, settings);
  const openId = address.get('rule');
  const open = rules.find(({ rule }) => rule.id === openId);
  const saved = settings.ownRules.find(({ id }) => id === openId);
  // A rule that a colleague removes stays open, with what is being typed.
  const [lastSeen, setLastSeen] = useState<OwnRule>();
  if (saved ? saved !== lastSeen : lastSeen && lastSeen.id !== openId) setLastSeen(saved);
  const own = saved ?? (lastSeen?.id === openId ? lastSeen : undefined);
  const close = () => address.set({ rule: null });

  const editing = { version: settings.version, onClose: close };
  const rows = rules.map(({ rule, isOn, weight }) => {
    const figures = yields.data?.rules.find((each) => each.rule === rule.id);
    return [
      <Link key="title" to={`?list=${drugClass}&rule=${rule.id}`}>
        {rule.title}
      </Link>,
      <Badge key="state" tone={isOn ? 'good' : 'plain'}>
        {isOn ? 'On' : 'Off'}
      </Badge>,
      weight,
      ...(figures
        ? [
            figures.flaggedNow > 0 ? (
              <Link to={flaggedPath(drugClass, rule)}>{plural(figures.flaggedNow, 'patient')}</Link>
            ) : (
              'Nobody'
            ),
            share(figures.intervened, figures),
            share(figures.dismissed, figures),
          ]
        : ['', '', '']),
    ];
  });

  return (
    <div className="with-panel">
      <div className="stack">
        <Callout>
          The defaults are not from a guideline: confirm them against yours. A patient ranks by their heaviest flag, and{' '}
          {URGENT_WEIGHT} or more is urgent. Shares count the patients in whom a flag was reviewed, dismissed or acted
          on in the last {STATISTICS_DAYS} days.
        </Callout>
        <div className="cluster">
          <Button intent="primary" text="Build a rule" onClick={() => address.set({ rule: 'new' })} />
          {drugClass === 'antimicrobial' && <Button text="Team hours" onClick={() => address.set({ rule: 'hours' })} />}
        </div>
        <Failure error={yields.error} />
        <div className="card">
          <SimpleTable label="Rules" headers={HEADERS} rows={rows} fullHeight />
        </div>
      </div>
      {((open ?? own) !== undefined || openId === 'new' || openId === 'hours') && (
        <SidePanel
          key={openId}
          title={open?.rule.title ?? own?.title ?? (openId === 'new' ? 'New rule' : 'Team hours')}
          onClose={close}
        >
          {openId === 'hours' && <HoursForm hours={settings.hours} {...editing} />}
          {(own !== undefined || openId === 'new') && (
            <OwnRuleForm drugClass={drugClass} rule={own} isRemoved={own !== saved} {...editing} />
          )}
          {open && !own && <TuningForm drugClass={drugClass} tuned={open} {...editing} />}
        </SidePanel>
      )}
    </div>
  );
}

export function RulesPage() {
  const { privileges } = useMe();
  const wanted = useAddress().get('list');
  const mine = Object.values(PROGRAMMES).filter(({ team }) => privileges.includes(team));
  const { drugClass } = mine.find((each) => each.drugClass === wanted) ?? mine[0] ?? PROGRAMMES.antimicrobial;
  return (
    <>
      <nav className="tabs" aria-label="Lists">
        {mine.map((each) => (
          <Link
            key={each.slug}
            to={`?list=${each.drugClass}`}
            aria-current={each.drugClass === drugClass ? 'page' : undefined}
          >
            {PAGES[each.drugClass].name}
          </Link>
        ))}
      </nav>
      <Loaded call={useCall(getStewardshipSettings, {})}>
        {(settings) => <Rules key={drugClass} drugClass={drugClass} settings={settings} />}
      </Loaded>
    </>
  );
}
