import type { Shift, Site } from '#health-services/contract';

// The Australian Communications and Media Authority sets these numbers aside for fiction.
const shift = (name: string, phone: string, days: Shift['days'], from: string, until: string): Shift => ({
  name,
  phone,
  days,
  from,
  until,
  date: null,
});

const WARDS: [ward: string, team: string, beds: number, site?: string][] = [
  ['Medical 1', 'General medicine', 30],
  ['Surgical', 'General surgery', 30],
  ['General', 'Rural medicine', 30, 'Demo Regional'],
  ['Medical 2', 'General medicine', 30],
  ['ICU', 'Intensive care', 12],
  ['Respiratory', 'Respiratory medicine', 28],
  ['Orthopaedic', 'Orthopaedics', 30],
  ['Cardiology', 'Cardiology', 28],
  ['Renal', 'Nephrology', 24],
  ['Haematology', 'Haematology', 26],
  ['Aged care', 'Geriatrics', 32],
];

const wardsOf = (wanted: string) =>
  WARDS.flatMap(([name, , beds, site = 'Demo General']) => (site === wanted ? { name, beds } : []));

/** All 300: the first bed of every ward, then the second, and so on. */
export const BEDS = WARDS.flatMap(([ward, team, beds, site = 'Demo General']) =>
  Array.from({ length: beds }, (_, index) => ({ site, ward, team, bed: String(index + 1) })),
).sort((a, b) => Number(a.bed) - Number(b.bed));

export const DEMO_SITES: Site[] = [
  {
    name: 'Demo General',
    wards: wardsOf('Demo General'),
    onCallPhone: '+61491570006',
    roster: [
      shift('Demo Approver', '+61491570156', 'weekdays', '08:00', '17:00'),
      shift('Demo Pharmacist', '+61491570157', 'everyDay', '17:00', '08:00'),
    ],
  },
  { name: 'Demo Regional', wards: wardsOf('Demo Regional'), onCallPhone: '+61491570158', roster: [] },
];

export const SANDBOX_SITES: Site[] = [{ name: 'Sandbox', wards: [], onCallPhone: '+61491570159', roster: [] }];
