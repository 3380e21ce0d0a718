import type { Accounts } from '#identity/server';

export async function prescribersOf(accounts: Accounts, healthServiceId: string) {
  const active = await accounts.allActive(healthServiceId);
  return active
    .filter(({ privileges }) => privileges.includes('medicalTeam'))
    .sort((a, b) => a.name.localeCompare(b.name));
}
