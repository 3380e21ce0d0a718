import type { Shift, Site } from '#health-services/contract';

// The Australian Communications and Media Authority sets these numbers aside for fiction.
const shift = (name: string, phone: string, days: Shift['days'], from: string, until: string): Shift => ({
  ...{ name, phone, days, from, until },
  date: null,
});

export const DEMO_SITES: Site[] = [
  {
    name: 'Demo General',
    wards: [
      { name: 'Medical 1', beds: 30 },
      { name: 'Medical 2', beds: 30 },
      { name: 'Surgical', beds: 30 },
      { name: 'ICU', beds: 12 },
    ],
    onCallPhone: '+61491570006',
    roster: [
      shift('Demo Approver', '+61491570156', 'weekdays', '08:00', '17:00'),
      shift('Demo Pharmacist', '+61491570157', 'everyDay', '17:00', '08:00'),
    ],
  },
  { name: 'Demo Regional', wards: [{ name: 'General', beds: 30 }], onCallPhone: '+61491570158', roster: [] },
];

export const SANDBOX_SITES: Site[] = [{ name: 'Sandbox', wards: [], onCallPhone: '+61491570159', roster: [] }];
