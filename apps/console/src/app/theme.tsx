import { Monitor, Moon, Sun } from 'lucide-react';
import { useSyncExternalStore } from 'react';
import type { ReactNode } from 'react';
import { storedValue } from '../lib/stored-value';
import { Segmented } from '../ui/choices';

const theme = storedValue('theme', 'localStorage');

const OPTIONS = {
  system: <Monitor role="img" aria-label="Follow the system" />,
  light: <Sun role="img" aria-label="Light" />,
  dark: <Moon role="img" aria-label="Dark" />,
};

export function applyTheme(): void {
  document.documentElement.dataset.theme = theme.get() ?? 'system';
}

export function ThemeSwitch(): ReactNode {
  const chosen = useSyncExternalStore(theme.subscribe, theme.get) ?? 'system';
  function choose(next: string): void {
    theme.set(next);
    applyTheme();
  }
  return <Segmented<string> label="Theme" options={OPTIONS} value={chosen} onChange={choose} />;
}
