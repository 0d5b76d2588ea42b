import { render } from 'preact';
import { PALETTE } from '../scene/palette.ts';
import { App } from './app.tsx';

// The style sheets take their colors from the printed pages.
for (const [hue, { dark, pale }] of Object.entries(PALETTE)) {
  document.documentElement.style.setProperty(`--${hue}`, dark);
  document.documentElement.style.setProperty(`--pale-${hue}`, pale);
}

render(<App />, document.body);
