import { fillIn } from '@app/contract';
import { Moon, Sun, SunMoon } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Tooltip } from '../components/Tooltip';
import { useMessages } from '../i18n/use-messages';
import { useHydrated } from '../lib/browser';
import { savePreference } from '../lib/cookies';

const MODES = {
  system: { Icon: SunMoon, next: 'light' },
  light: { Icon: Sun, next: 'dark' },
  dark: { Icon: Moon, next: 'system' },
} as const;
type Mode = keyof typeof MODES;

function apply(mode: Mode): void {
  document.documentElement.dataset.theme = mode;
  savePreference('color_mode', mode);
}

/** The script in index.html reads the cookie and sets `data-theme` before the first paint. */
export function ThemeSwitch(): ReactElement {
  const t = useMessages();
  const [chosen, setChosen] = useState<Mode>();
  const hydrated = useHydrated();
  const mode = chosen ?? (hydrated ? (document.documentElement.dataset.theme as Mode) : 'system');
  const { Icon, next } = MODES[mode];
  const label = fillIn(t.theme.label, { mode: t.theme[mode] });
  const advance = (): void => {
    apply(next);
    setChosen(next);
  };
  return (
    <Tooltip text={label}>
      <button type="button" className="icon-button" aria-label={label} onClick={advance}>
        <Icon size={20} />
      </button>
    </Tooltip>
  );
}
