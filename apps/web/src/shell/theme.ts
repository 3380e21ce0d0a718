import { Classes } from '@blueprintjs/core';

const KEY = 'wardlight.theme';

export const isDark = () =>
  (localStorage.getItem(KEY) ?? (matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light')) === 'dark';

export function applyTheme(): void {
  document.body.classList.toggle(Classes.DARK, isDark());
}

export function toggleTheme(): void {
  localStorage.setItem(KEY, isDark() ? 'light' : 'dark');
  applyTheme();
}
