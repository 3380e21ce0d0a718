export const forms = [
  {
    source: 'health-services/settings.tsx',
    form: 'Health service settings',
    save: 'Save the settings',
    at: '/ManageMyHealthService',
    colleague: 'admin',
    field: { label: 'Cost in dollars', values: ['1100', '1200', '1300'] },
    other: { label: 'Support e-mail address', values: ['desk@demo.example'] },
  },
];
